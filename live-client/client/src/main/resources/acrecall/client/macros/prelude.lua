-- Runs one macro: gives it the game, and resumes it when its waits end.
-- The script and each of its handlers is a coroutine, called a task here. Only tasks are held to the budgets, so outside one
-- nothing may call what the script can have set: a metamethod, or a method of a string.
local java, search, processorSeconds, given = ...
local file, source, maxInstructions, maxKilobytes, names, parts = table.unpack(given)

local CALL_COST = 2000
local MAX_HANDLERS, MAX_BACKLOG = 64, 256

local function part(name, ...) return assert(load(parts[name], name))(...) end
local budget = part("budget", file, maxInstructions, maxKilobytes, processorSeconds)
local env = part("library", budget, part("patterns", budget, search))
local concat = env.table.concat

---- Tasks

local tasks, running, now, stopping = {}, nil, 0, false

-- The origin is the script's function that the task runs.
local function addTask(code, origin)
  local task = { thread = budget.thread(code), origin = origin, wake = 0 }
  tasks[#tasks + 1] = task
  return task
end

local function located(task, failure)
  local text = budget.fatal or (type(failure) == "string" and failure or "it raised a " .. type(failure))
  if string.sub(text, 1, #file + 1) ~= file .. ":" then
    text = budget.place(task.thread) .. ": " .. string.gsub(text, '^%[string ".-"%]:%d+: ', "")
  end
  if string.sub(text, 1, #file + 2) ~= file .. ": " then return text end
  -- The function ended in a tail call, which took its place on the stack.
  local origin = debug.getinfo(task.origin, "SL")
  if origin.source ~= "=" .. file then return text end
  local line = 0
  for each in next, origin.activelines do line = math.max(line, each) end
  return file .. ":" .. line .. string.sub(text, #file + 1)
end

local function resume(task, ...)
  task.wake, task.action, task.idle, running = nil, nil, nil, task
  local ok, failure = budget.resume(task.thread, ...)
  running = nil
  if not ok then return located(task, failure) end
end

---- The game
-- ApiMethods names the functions that Java gives. The comments of those below go into game.d.lua.

local game = {}
env.game = game

local function call(name, ...)
  budget.spend(CALL_COST)
  local kind, value, cost = java(name, ...)
  budget.spend(cost)
  if kind == "error" then error("game." .. name .. ": " .. value, 0) end
  if kind ~= "action" then return value end
  running.action = value
  local failure = coroutine.yield()
  if failure then return false, failure[1], failure[2] end
  return true
end
for _, name in ipairs(names) do
  game[name] = function(...) return call(name, ...) end
end

---Waits, for one tick unless told how long.
---@param seconds? number
function game.wait(seconds)
  running.wake = now + (tonumber(seconds or 0) or error("game.wait: argument 1 must be a number", 0)) - 1e-9
  coroutine.yield()
end

---Waits until a function gives something, and gives that.
---@param condition function
---@param seconds? number
---@return any
function game.waitFor(condition, seconds)
  local deadline = now + (seconds or math.huge)
  while true do
    local result = condition()
    if result or now >= deadline then return result end
    game.wait()
  end
end

-- A handler takes its events one at a time, so it may wait too.
local function listen(how, word, handler)
  if type(handler) ~= "function" then error("game." .. how .. " needs a function", 0) end
  if #tasks > MAX_HANDLERS then error("a macro has at most " .. MAX_HANDLERS .. " handlers", 0) end
  call(how, word, #tasks + 1)
  local backlog = {}
  addTask(function()
    while true do
      while #backlog > 0 do handler(table.remove(backlog, 1)) end
      running.idle = true
      coroutine.yield()
    end
  end, handler).backlog = backlog
end

---@param event Event
---@param handler function
function game.on(event, handler) listen("on", event, handler) end

---Takes lines typed as /verb. The handler is given the rest of the line.
---@param verb string
---@param handler function
function game.command(verb, handler) listen("command", verb, handler) end

---Ends this macro as failed, with a message for the player. A bot then exits with 1.
---@param why string
function game.fail(why) error(why, 0) end

---Ends this macro.
function game.stop()
  stopping = true
  coroutine.yield()
end

---Shows a line in the player's own chat, or in a bot's log.
---@param ... any
function game.print(...)
  local words = table.pack(...)
  for i = 1, words.n do words[i] = env.tostring(words[i]) end
  call("print", concat(words, " "))
end
env.print = game.print

---The first of `nearby`.
---@param name? string
---@param kind? Kind
---@param metres? number
---@return Entity?
function game.find(name, kind, metres) return call("nearby", name, kind, metres)[1] end

---The first thing of this name that the player has.
---@param name string
---@return Entity?
function game.carried(name)
  for _, item in ipairs(call("inventory")) do
    if item.name:lower() == name:lower() or item.fullName:lower() == name:lower() then return item end
  end
  return nil
end

---An object's `details`, for which it is appraised first if it has not been.
---@param object Entity|integer
---@return Details|false details, string? why, Reason? reason
function game.appraised(object)
  local details = call("details", object)
  if details and details.appraised then return details end
  local done, why, reason = call("appraise", object)
  if not done then return false, why, reason end
  return call("details", object) or false
end

---Opens a chest or a corpse, takes what is wanted, and closes it.
---@param container Entity|integer
---@param wanted? function
---@return Entity[]|false taken, string? why, Reason? reason
function game.loot(container, wanted)
  local id = type(container) == "table" and container.id or container
  if call("openContainer") ~= id then
    local used, why, reason = call("use", id)
    if not used then return false, why, reason end
  end
  if not game.waitFor(function() return call("openContainer") == id end, 2) then return false, "It did not open.", "not_open" end
  game.wait(0.3) -- the items' descriptions follow their list
  local taken = {}
  for _, item in ipairs(call("contents", id)) do
    if (not wanted or wanted(item)) and call("pickUp", item) then taken[#taken + 1] = item end
  end
  call("closeContainer")
  return taken
end

---- Modules

local modules, LOADING = {}, {}

function env.require(name)
  if type(name) ~= "string" then error("require needs a module's name", 0) end
  if modules[name] == LOADING then error("the module '" .. name .. "' requires itself, or is still being loaded", 0) end
  if modules[name] == nil then
    budget.spend(CALL_COST)
    local kind, text = java("require", name)
    if kind == "error" then error("require: " .. text, 0) end
    budget.spend(#text)
    local chunk, trouble = load(text, "=" .. string.gsub(name, "%.", "/") .. ".lua", "t", env)
    if not chunk then error(trouble, 0) end
    modules[name] = LOADING
    local fine, result = budget.pcall(chunk, name)
    modules[name] = nil
    if not fine then error(result, 0) end
    modules[name] = result == nil or result
  end
  return modules[name]
end

---- The entry point

local script, message = load(source, "=" .. file, "t", env)
if not script then return nil, message:find(file, 1, true) and message or file .. ": " .. message end
addTask(script, script)

return function(what, seconds, key, value)
  now = seconds
  budget.beginTurn()
  local failure
  if what == "event" then
    local task = tasks[key]
    if #task.backlog < MAX_BACKLOG then task.backlog[#task.backlog + 1] = value end
    if task.idle or (task.wake == 0) then failure = resume(task) end
  else
    for i = 1, #tasks do
      local task = tasks[i]
      if failure or stopping then break end
      if what == "done" and task.action == key then
        failure = resume(task, value)
      elseif what == "tick" and task.wake and task.wake <= now then
        failure = resume(task)
      end
    end
  end
  local wake = math.huge
  for _, task in ipairs(tasks) do wake = math.min(wake, task.wake or wake) end
  local over = stopping or (#tasks == 1 and coroutine.status(tasks[1].thread) == "dead")
  return failure, not over and wake or nil
end

-- Runs one macro: gives it an environment with no way out, holds it to its budgets, and resumes it when its waits end.
-- The script and each of its handlers is a coroutine, called a task here.
local java, given = ...
local file, source, maxInstructions, maxKilobytes, names = table.unpack(given)

local STEP = 200 -- instructions between two looks at the budgets
local CALL_COST, COLLECTION_COST = 2000, 200000
local MAX_HANDLERS, MAX_BACKLOG = 64, 256

local sethook, getinfo = debug.sethook, debug.getinfo
local tasks, running, now, spent, fatal, stopping = {}, nil, 0, 0, nil, false

---- Budgets

local function hook()
  spent = spent + STEP
  if not fatal and collectgarbage("count") > maxKilobytes then
    collectgarbage()
    spent = spent + COLLECTION_COST
    if collectgarbage("count") > maxKilobytes * 0.75 then
      fatal = "it needs over " .. maxKilobytes // 1024 .. " MiB of memory"
    end
  end
  if not fatal and spent > maxInstructions then
    fatal = "it ran too long without waiting"
  end
  -- Once a budget is spent every instruction fails, so that no pcall can carry on.
  sethook(hook, "", fatal and 1 or STEP)
  if fatal then error(fatal, 0) end
end

-- A few instructions can double a string many times. Each round of the collector therefore brings the next look forward.
local function watchCollector()
  setmetatable({}, { __gc = function()
    if running then sethook(running.thread, hook, "", 1) end
    watchCollector()
  end })
end
collectgarbage("incremental", 120, 1000)
watchCollector()

local function reserve(bytes)
  if bytes > maxKilobytes * 1024 then
    fatal = "it needs over " .. maxKilobytes // 1024 .. " MiB of memory"
    sethook(hook, "", 1)
    error(fatal, 0)
  end
  if bytes > 0 then spent = spent + bytes // 16 end
end

---- The standard library, less whatever reaches outside, escapes the budgets or differs from run to run

local rep, gsub, concat, move = string.rep, string.gsub, table.concat, table.move
string.dump, string.pack = nil, nil
function string.rep(text, times, between)
  reserve(math.max(1, #tostring(text) + #(between or "")) * (times + 0.0))
  return rep(text, times, between)
end
function string.gsub(text, pattern, with, most)
  if type(with) ~= "table" and type(with) ~= "function" then
    reserve((#tostring(text) + 1.0) * math.max(1, #tostring(with) / 4))
    return gsub(text, pattern, with, most)
  end
  return gsub(text, pattern, function(...)
    local piece
    if type(with) == "table" then piece = with[(...)] else piece = with(...) end
    if type(piece) == "string" then reserve(#piece) end
    return piece
  end, most)
end

local function copy(library)
  local own = {}
  for name, value in next, library do own[name] = value end
  return own
end

local env = { string = string, table = copy(table), math = copy(math), utf8 = copy(utf8), _VERSION = _VERSION }
for name in ("assert error ipairs pcall rawequal rawget rawlen rawset select tonumber tostring type"):gmatch("%S+") do
  env[name] = _G[name]
end
env._G = env
math.randomseed(1)
function env.math.randomseed(seed) math.randomseed(seed or 1) end

function env.table.concat(list, between, first, last)
  local bytes = 0
  for i = first or 1, last or #list do bytes = bytes + #tostring(list[i]) + #(between or "") end
  reserve(bytes)
  return concat(list, between, first, last)
end
function env.table.move(from, first, last, to, into)
  reserve(16.0 * (last - first))
  return move(from, first, last, to, into)
end

function env.getmetatable(value) return type(value) == "table" and getmetatable(value) or nil end
function env.setmetatable(value, meta)
  if type(meta) == "table" and (rawget(meta, "__gc") or rawget(meta, "__len")) then
    error("a macro cannot use __gc or __len", 2)
  end
  -- A copy, since either could be added later.
  return setmetatable(value, meta and copy(meta))
end
function env.xpcall(code, handler, ...)
  return xpcall(code, function(trouble) return fatal or handler(trouble) end, ...)
end

-- Lua's own order of keys changes from run to run.
local function before(a, b)
  local kind = type(a)
  if kind ~= type(b) then return kind < type(b) end
  return (kind == "number" or kind == "string") and a < b
end
function env.pairs(map)
  local keys, at = {}, 0
  for key in next, map do keys[#keys + 1] = key end
  table.sort(keys, before)
  return function()
    repeat at = at + 1 until keys[at] == nil or map[keys[at]] ~= nil
    if keys[at] ~= nil then return keys[at], map[keys[at]] end
  end
end
function env.next(map, after)
  local found = after == nil
  for key, value in env.pairs(map) do
    if found then return key, value end
    found = key == after
  end
end

---- Tasks

local function addTask(code)
  local task = { thread = coroutine.create(code), wake = 0 }
  sethook(task.thread, hook, "", STEP)
  tasks[#tasks + 1] = task
  return task
end

local function located(thread, trouble)
  local text = fatal or (type(trouble) == "string" and trouble or "it raised a " .. type(trouble))
  if text:sub(1, #file + 1) == file .. ":" then return text end
  for level = 0, 200 do
    local frame = getinfo(thread, level, "Sl")
    if not frame then break end
    if frame.source == "=" .. file then
      return file .. ":" .. frame.currentline .. ": " .. gsub(text, '^%[string ".-"%]:%d+: ', "")
    end
  end
  return file .. ": " .. text
end

local function resume(task, ...)
  task.wake, task.action, task.idle, running = nil, nil, nil, task
  local fine, trouble = coroutine.resume(task.thread, ...)
  running = nil
  if not fine then return located(task.thread, trouble) end
end

---- The game

local game = {}
env.game = game

local function call(name, ...)
  spent = spent + CALL_COST
  local sort, value = java(name, ...)
  if sort == "error" then error("game." .. name .. ": " .. value, 0) end
  if sort ~= "action" then return value end
  running.action = value
  local failure = coroutine.yield()
  if failure then return false, failure end
  return true
end
for _, name in ipairs(names) do
  game[name] = function(...) return call(name, ...) end
end

function game.wait(seconds)
  running.wake = now + (seconds or 0) - 1e-9
  coroutine.yield()
end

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
  end).backlog = backlog
end
function game.on(event, handler) listen("on", event, handler) end
function game.command(verb, handler) listen("command", verb, handler) end

function game.stop()
  stopping = true
  coroutine.yield()
end

function game.print(...)
  local words = table.pack(...)
  for i = 1, words.n do words[i] = tostring(words[i]) end
  call("print", concat(words, " "))
end
env.print = game.print

function game.find(name, kind, metres) return call("nearby", name, kind, metres)[1] end

function game.carried(name)
  for _, item in ipairs(call("inventory")) do
    if item.name:lower() == name:lower() then return item end
  end
end

function game.loot(container, wanted)
  local id = type(container) == "table" and container.id or container
  if call("openContainer") ~= id then
    local used, why = call("use", id)
    if not used then return false, why end
  end
  if not game.waitFor(function() return call("openContainer") == id end, 2) then return false, "It did not open." end
  game.wait(0.3) -- the items' descriptions follow their list
  local taken = {}
  for _, item in ipairs(call("contents", id)) do
    if (not wanted or wanted(item)) and call("pickUp", item) then taken[#taken + 1] = item end
  end
  call("closeContainer")
  return taken
end

---- The way in

local script, complaint = load(source, "=" .. file, "t", env)
if not script then return nil, complaint:find(file, 1, true) and complaint or file .. ": " .. complaint end
addTask(script)

return function(what, seconds, key, value)
  now, spent = seconds, 0
  local trouble
  if what == "event" then
    local task = tasks[key]
    if #task.backlog < MAX_BACKLOG then task.backlog[#task.backlog + 1] = value end
    if task.idle or (task.wake == 0) then trouble = resume(task) end
  else
    for i = 1, #tasks do
      local task = tasks[i]
      if trouble or stopping then break end
      if what == "done" and task.action == key then
        trouble = resume(task, value)
      elseif what == "tick" and task.wake and task.wake <= now then
        trouble = resume(task)
      end
    end
  end
  local wake = math.huge
  for _, task in ipairs(tasks) do wake = math.min(wake, task.wake or wake) end
  local over = stopping or (#tasks == 1 and coroutine.status(tasks[1].thread) == "dead")
  return trouble, not over and wake or nil
end

-- A macro's standard library: Lua's, less whatever reaches outside, escapes the budgets or differs from run to run.
-- Nothing interrupts a function of C. So each either is paid for first, or passes once over what it is given.
-- The macro gets copies, and the globals that are used here stay as Lua made them.
local budget, patterns = ...

local NUMBER_BYTES = 420 -- the longest that a format makes one
local FEW = 4

local spend, read, reserve = budget.spend, budget.read, budget.reserve

-- The JVM adopts the user's locale for C, in which 1.5 can be written 1,5 and "a" can come before "B".
-- Typing into an X11 window needs a UTF-8 locale's letters, which are those of C in single bytes.
os.setlocale("C", "numeric")
os.setlocale("C", "collate")
if not string.find(string.lower(os.setlocale(nil, "ctype")), "utf%-?8") then os.setlocale("C", "ctype") end

local function copy(library)
  local own = {}
  for name, value in next, library do own[name] = value end
  return own
end

local env = { string = copy(string), table = copy(table), math = copy(math), utf8 = copy(utf8), _VERSION = _VERSION }
for name in string.gmatch("assert error ipairs rawequal rawget rawlen rawset select type", "%S+") do
  env[name] = _G[name]
end
env._G = env
getmetatable("").__index = env.string

-- These two judge an argument's cost, and leave it to C to complain of a wrong one.
local function size(value) return type(value) == "string" and #value or type(value) == "number" and #tostring(value) or 0 end
local function amount(value, usual) return (tonumber(value) or usual) + 0.0 end

-- A long list can name one long string in each place.
local function readAll(...)
  if select("#", ...) <= FEW then return end
  local values = table.pack(...)
  for i = 1, values.n do read(size(values[i])) end
end

---- Text

-- An address differs from run to run, so a table or a function is known by a number that it gets when first needed.
local serials, lastSerial = setmetatable({}, { __mode = "k" }), 0
local function hasAddress(value) return type(value) == "table" or type(value) == "function" end
local function serial(value)
  if not serials[value] then lastSerial = lastSerial + 1; serials[value] = lastSerial end
  return serials[value]
end

function env.tostring(...)
  local value = ...
  -- Each system has its own words for this.
  if type(value) == "number" and value ~= value then return "nan" end
  local meta = hasAddress(value) and debug.getmetatable(value)
  if not hasAddress(value) or meta and meta.__tostring then return tostring(...) end
  return string.format("%s: 0x%08x", type(value), serial(value))
end

local function span(text, first, last)
  local function place(index) return index < 0 and size(text) + index + 1 or index end
  return math.min(place(last), size(text)) - math.max(place(first), 1) + 1
end

for name, own in next, patterns do env.string[name] = own end
env.string.dump, env.string.pack = nil, nil

function env.string.rep(text, times, between)
  reserve(math.max(1, size(text) + size(between)) * amount(times, 0))
  return string.rep(text, times, between)
end
function env.string.format(form, ...)
  local values, bytes = table.pack(...), size(form)
  for i = 1, values.n do
    if hasAddress(values[i]) then values[i] = env.tostring(values[i]) end
    bytes = bytes + NUMBER_BYTES + (type(values[i]) == "string" and #values[i] or 0)
  end
  reserve(bytes)
  return string.format(form, table.unpack(values, 1, values.n))
end
function env.string.byte(text, first, last)
  if last then spend(span(text, amount(first, 1), amount(last, 1))) end
  return string.byte(text, first, last)
end
function env.string.char(...) readAll(...) return string.char(...) end
function env.string.packsize(form) spend(size(form)) return string.packsize(form) end
function env.string.unpack(form, ...) spend(size(form)) return string.unpack(form, ...) end

function env.utf8.char(...) readAll(...) return utf8.char(...) end
function env.utf8.codepoint(text, first, last, lax)
  if last then spend(span(text, amount(first, 1), amount(last, 1))) end
  return utf8.codepoint(text, first, last, lax)
end
function env.utf8.len(text, first, last, lax)
  read(span(text, amount(first, 1), amount(last, -1)))
  return utf8.len(text, first, last, lax)
end
function env.utf8.offset(text, count, from)
  read(math.min(size(text), math.abs(amount(count, 0))))
  return utf8.offset(text, count, from)
end

function env.tonumber(value, base)
  if type(value) == "string" then read(#value) end
  return tonumber(value, base)
end

---- Numbers

math.randomseed(1)
function env.math.randomseed(seed) math.randomseed(seed or 1) end
function env.math.max(...) readAll(...) return math.max(...) end
function env.math.min(...) readAll(...) return math.min(...) end

---- Lists

local function length(list) return type(list) == "table" and rawlen(list) or 0 end

-- With a metatable, reaching one item can be any amount of work. C is then given a proxy that reaches each in Lua.
local function exposed(list)
  if type(list) ~= "table" or not debug.getmetatable(list) then return list end
  return setmetatable({}, {
    __index = function(_, key) return list[key] end,
    __newindex = function(_, key, value) list[key] = value end,
    __len = function() return rawlen(list) end,
  })
end

-- A table with a few keys far apart can have any length, so these go by the length and not by the memory.
function env.table.insert(list, ...)
  if select("#", ...) > 1 then spend(length(list) - amount(..., 0)) end
  return table.insert(exposed(list), ...)
end
function env.table.remove(list, place)
  if place then spend(length(list) - amount(place, 0)) end
  return table.remove(exposed(list), place)
end
function env.table.unpack(list, first, last)
  spend(amount(last, length(list)) - amount(first, 1))
  if type(list) == "string" then error("bad argument #1 to 'unpack' (table expected, got string)", 0) end
  return table.unpack(exposed(list), first, last)
end
function env.table.move(from, first, last, to, into)
  spend(amount(last, 0) - amount(first, 0))
  if type(from) == "string" then error("bad argument #1 to 'move' (table expected, got string)", 0) end
  local source = exposed(from)
  table.move(source, first, last, to, rawequal(from, into) and source or exposed(into))
  return into or from
end
function env.table.sort(list, before)
  if before ~= nil and type(before) ~= "function" then return table.sort(list, before) end
  return table.sort(exposed(list), before and function(a, b) return (before(a, b)) end or function(a, b) return a < b end)
end
function env.table.concat(list, between, first, last)
  if type(list) ~= "table" then return table.concat(list) end
  local items, bytes, gap = {}, 0, size(between)
  for i = tonumber(first) or 1, tonumber(last) or #list do
    local item = list[i]
    if item == nil then break end
    items[i], bytes = item, bytes + gap + (type(item) == "string" and #item or size(item))
  end
  reserve(bytes)
  return table.concat(items, between, first, last or #list)
end

---- Metatables and errors

local ORIGINAL = {}

function env.getmetatable(value)
  local meta = type(value) == "table" and debug.getmetatable(value)
  if not meta then return nil end
  if meta.__metatable ~= nil then return meta.__metatable end
  return meta[ORIGINAL]
end

-- The table gets a copy that the macro never sees, since what is refused here could be added later.
function env.setmetatable(value, meta)
  if type(meta) ~= "table" then return setmetatable(value, meta) end
  local own = copy(meta)
  if own.__gc ~= nil or own.__len ~= nil or own.__mode ~= nil then error("a macro cannot use __gc, __len or __mode", 2) end
  if own.__call ~= nil and type(own.__call) ~= "function" then error("a macro's __call must be a function", 2) end
  own.__name, own[ORIGINAL] = nil, meta
  return setmetatable(value, own)
end

env.pcall = budget.pcall

-- No hook runs within the handler of an error that the hook raised. So the handler is called once the stack is unwound.
local function handled(handler, fine, ...)
  if fine then return true, ... end
  return false, (select(2, budget.pcall(handler, (...))))
end
function env.xpcall(code, handler, ...)
  if type(handler) ~= "function" then return xpcall(code, handler) end
  return handled(handler, budget.pcall(code, ...))
end

---- Keys, of which Lua's own order changes from run to run

local function before(a, b)
  local kind = type(a)
  if kind ~= type(b) then return kind < type(b) end
  if hasAddress(a) then return serial(a) < serial(b) end
  if kind == "boolean" then return b and not a end
  return a < b
end

local DEPTH, LONGEST = 2, 64
local function contents(value, depth)
  if type(value) == "function" then return "function " .. debug.getinfo(value, "S").linedefined end
  if type(value) ~= "table" then return string.sub(tostring(value), 1, LONGEST) end
  if serials[value] or depth == 0 then return "table " .. (serials[value] or "") end
  local parts = {}
  for key, item in next, value do parts[#parts + 1] = contents(key, 0) .. "=" .. contents(item, depth - 1) end
  table.sort(parts, before)
  return table.concat(parts, ",")
end

-- Keys that have no number yet get theirs in the order of what they and their values hold.
local function numberKeys(map, keys)
  local new, held = {}, {}
  for _, key in ipairs(keys) do
    if hasAddress(key) and not serials[key] then
      new[#new + 1], held[key] = key, contents(key, DEPTH) .. ";" .. contents(rawget(map, key), DEPTH)
    end
  end
  table.sort(new, function(a, b) return held[a] < held[b] end)
  for _, key in ipairs(new) do serial(key) end
end

function env.pairs(map)
  local keys, at, anyAddress = {}, 0, false
  for key in next, map do keys[#keys + 1], anyAddress = key, anyAddress or hasAddress(key) end
  if anyAddress then numberKeys(map, keys) end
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

return env

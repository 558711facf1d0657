-- Hunts the nearest monster, loots it, and rests when hurt.
-- Settings: weapon (Sword), prey (any monster), range in metres (60).
local weapon = game.setting("weapon") or "Sword"
local prey = game.setting("prey")
local range = tonumber(game.setting("range")) or 60
local kills = 0

local function rest()
  local me = game.player()
  if me.health > me.maxHealth / 2 then return end
  game.setMode("peace")
  repeat
    game.wait(5)
    me = game.player()
  until me.health >= me.maxHealth * 0.9
end

local function arm()
  local held = assert(game.carried(weapon), "I have no " .. weapon)
  if not held.wielded then assert(game.wield(held)) end
  if game.player().mode ~= "melee" then game.setMode("melee") end
end

local function hunt(monster)
  game.select(monster)
  if not game.goTo(monster, 4) then return end
  arm()
  if not game.attack(monster, 0.8, "low") then return end
  -- The corpse takes the monster's place once it has fallen.
  if not game.waitFor(function() return not game.object(monster) end, 3) then return end
  kills = kills + 1
  local corpse = game.find(nil, "corpse", 6)
  local taken = corpse and game.loot(corpse, function(item) return item.value >= 5 end) or {}
  print(("Kill %d: %s, %d taken, %d pyreals in all."):format(kills, monster.name, #taken, game.player().coins))
end

while true do
  rest()
  local monster = game.find(prey, "monster", range)
  if monster then hunt(monster) end
  game.wait(1)
end

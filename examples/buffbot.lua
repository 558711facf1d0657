-- Stands still, and casts spells on whoever tells it "buff".
-- Settings: spells, with commas between them (Mend Other); wand (Wand).
local spells = game.setting("spells") or "Mend Other"
local wand = assert(game.carried(game.setting("wand") or "Wand"), "I have no wand")
if not wand.wielded then assert(game.wield(wand)) end

local advised = {}

-- Tells wait their turn while an earlier one is being served.
game.on("tell", function(tell)
  if not tell.text:lower():find("^%W*buff") then
    -- Once each, so that two bots do not answer each other for ever.
    if not advised[tell.speaker] then game.tell(tell.name, 'Stand near me and tell me "buff".') end
    advised[tell.speaker] = true
    return
  end
  game.setMode("magic")
  for spell in spells:gmatch("%s*([^,]+)") do
    local cast, why, reason
    for _ = 1, 5 do
      game.waitFor(function() return game.player().mana >= 10 end)
      cast, why, reason = game.cast(spell, tell.speaker)
      if reason ~= "fizzled" then break end
    end
    if not cast then
      game.tell(tell.name, spell .. " failed: " .. why)
      return
    end
  end
  game.tell(tell.name, "All done.")
end)

---@meta
-- The `game` table of a macro, for editors. Put this file beside your macros; it is never run.
-- It is generated from plugin-api and prelude.lua.

---A cell, metres within its landblock, and degrees clockwise from north. A cell of 0 is nowhere.
---@class Place
---@field cell integer
---@field x number
---@field y number
---@field z number
---@field heading number

---An object.
---`name`: as the server sends it, without the material
---`holder`: what it is in or is wielded by
---`distance`: metres from the player, and infinite where it has no place
---`fullName`: as the player sees it, such as "Silver Chainmail Gauntlets"
---`material`: such as "Silver"; empty for none
---`dead`: a creature that has died and has not yet given way to its corpse
---@class Entity
---@field id integer
---@field name string
---@field kind Kind
---@field classId integer
---@field amount integer
---@field value integer
---@field burden integer
---@field holder integer
---@field wielded boolean
---@field distance number
---@field place Place
---@field fullName string
---@field material string
---@field dead boolean

---What an object is to a player. `ANY` is only for searching.
---@alias Kind "any"|"player"|"monster"|"vendor"|"npc"|"corpse"|"container"|"door"|"portal"|"lifestone"|"item"|"scenery"

---All that is known of an object. The maps hold its properties by ACE's names, such as `ArmorLevel`, from its description, its appraisal and later updates.
---`appraised`: until it is, most properties and the spells are missing
---`types`: such as `MeleeWeapon`
---`flags`: such as `Retained`
---`workmanship`: 0 for none, and a mean for a bag of salvage
---`slots`: where it can be worn or held, such as `HeadWear`
---`spells`: its own
---`enchantments`: those that were cast on it
---@class Details
---@field id integer
---@field appraised boolean
---@field types string[]
---@field flags string[]
---@field workmanship number
---@field slots string[]
---@field colours Colour[]
---@field spells Spell[]
---@field enchantments Spell[]
---@field ints table<string, Long>
---@field floats table<string, number>
---@field bools table<string, Boolean>
---@field strings table<string, string>
---@field dataIds table<string, Long>
---@field objectIds table<string, Long>

---One dyed part: a range of a palette, counted in eights of colours.
---`rgb`: the colour in the middle of the range, as 0xRRGGBB; -1 without data files
---@class Colour
---@field palette integer
---@field offset integer
---@field length integer
---@field rgb integer

---A Virindi Tank loot profile that has been loaded.
---`id`: what `judge` and `salvageToCombine` take
---`rules`: how many it has, with those that are disabled
---`warnings`: one for each rule that cannot be judged, to show to the player
---@class LootProfile
---@field id integer
---@field file string
---@field rules integer
---@field warnings string[]

---What a loot profile says of an item.
---`rule`: the name of the rule that decided, or empty if none did
---`needsAppraisal`: appraise the item and judge it again; until then the action is never to sell or salvage
---`keepUpTo`: the rule's limit on items of this name, or 0; the action is to leave once the player has that many
---`protection`: why the item should not be sold or salvaged unless the player says so, whatever the action is
---`warning`: says so if a rule that could not be judged might have decided otherwise; or empty
---@class LootVerdict
---@field action LootAction
---@field rule string
---@field needsAppraisal boolean
---@field keepUpTo integer
---@field protection Protection
---@field warning string

---What to do with an item. All but `LEAVE` begin with picking it up.
---@alias LootAction "leave"|"keep"|"salvage"|"sell"|"read"

---Only an appraisal tells of tinkering and inscriptions, so until then it is `UNAPPRAISED`.
---@alias Protection "none"|"worn"|"retained"|"tinkered"|"inscribed"|"unappraised"

---A Virindi Tank route.
---`leaderName`: whom a route of the kind `FOLLOW` follows; it has no waypoints
---`leader`: the id that the leader had when the route was made
---`warnings`: what in it cannot be followed, to show to the player
---@class Route
---@field file string
---@field kind RouteKind
---@field waypoints Waypoint[]
---@field leaderName string
---@field leader integer
---@field warnings string[]

---After its last waypoint a circular route goes to its first, and a linear one turns back.
---@alias RouteKind "circular"|"linear"|"follow"|"once"

---A checkpoint is a point that the server too must have seen the player reach.
---@alias WaypointKind "point"|"portal"|"recall"|"pause"|"chat"|"vendor"|"talk"|"checkpoint"|"jump"

---One step of a route. What its kind lacks is 0 or empty.
---`place`: where to go for a point or a checkpoint, and otherwise where its author stood; with a jump's heading
---`text`: the line of chat, or the name of the portal, vendor or NPC
---`object`: the id that the vendor or the portal had when the route was made
---`objectPlace`: where the portal or the NPC is
---`spell`: the recall to cast
---`seconds`: how long to pause, or to hold the jump key
---`walking`: the jump is made at a walk
---`sidestep`: the jump goes to the left with -1, to the right with 1, and ahead with 0
---@class Waypoint
---@field kind WaypointKind
---@field place Place
---@field text string
---@field object integer
---@field objectPlace Place
---@field spell integer
---@field seconds number
---@field walking boolean
---@field sidestep integer

---What a regular expression matched, and the text before and after that.
---`groups`: from group 1 on, with the named ones last; one that took no part is empty
---@class RegexMatch
---@field text string
---@field before string
---@field after string
---@field groups string[]
---@field named table<string, string>

---A window of widgets, one to a row. It stays as it was shown, so show it again to change it.
---@class Panel
---@field id string
---@field title string
---@field widgets Widget[]

---One widget.
---`text`: a caption, or what a text box holds
---`value`: 1 for a checkbox that is ticked, a bar's share from 0 to 1, or the number of a list's chosen item, from 1
---`items`: a list's, which take a row each below its caption
---@class Widget
---@field kind WidgetKind
---@field id? string
---@field text string
---@field value? number
---@field items? string[]

---The kinds of widget.
---@alias WidgetKind "label"|"button"|"checkbox"|"bar"|"textbox"|"list"

---Something that has happened.
---@alias Event "tick"|"chat"|"tell"|"created"|"deleted"|"changed"|"selected"|"enchanted"|"disenchanted"|"opened"|"closed"|"tradechanged"|"tradeclosed"|"loggedin"|"loggedoff"|"arrived"|"died"|"asked"|"clicked"|"entered"|"chosen"|"message"

---A thirtieth of a second has passed.
---@class TickEvent
---@field seconds number

---Any line of chat, as the chat window words it and as it was said. What plugins print is left out.
---`kind`: the type of text, such as `Speech`, `Magic` or `CombatEnemy`
---`channel`: such as `Fellow` or `Trade`; empty where it came by none
---@class ChatEvent
---@field line string
---@field text string
---@field speaker integer
---@field name string
---@field kind string
---@field channel string

---Another player has spoken to this one alone.
---@class TellEvent
---@field text string
---@field speaker integer
---@field name string

---@class CreatedEvent
---@field object Entity

---@class DeletedEvent
---@field id integer

---An object has other properties, another holder or a new appraisal, or it has died.
---@class ChangedEvent
---@field object Entity

---@class SelectedEvent
---@field id integer

---An enchantment has landed on the player, or has been renewed.
---@class EnchantedEvent
---@field spell Spell

---An enchantment has run out, or has been taken away.
---@class DisenchantedEvent
---@field spell Spell

---A chest or a corpse is open, and its items have been described.
---@class OpenedEvent
---@field container integer
---@field items Entity[]

---@class ClosedEvent
---@field container integer

---A trade has begun, or its offers or acceptances have changed.
---@class TradeChangedEvent
---@field trade Trade

---@class TradeClosedEvent
---@field partner integer

---The character has entered the world, also after a lost connection.
---@class LoggedInEvent
---@field name string

---The character has left the world. No tick comes, and every action fails, until one enters.
---@class LoggedOffEvent
---@field name string

---The player has come out of portal space.
---@class ArrivedEvent
---@field place Place

---@class DiedEvent
---@field text string

---@class AskedEvent
---@field question string

---A button or a checkbox of one of this plugin's panels.
---@class ClickedEvent
---@field panel string
---@field widget string

---The player has pressed Enter in a text box of one of this plugin's panels.
---@class EnteredEvent
---@field panel string
---@field widget string
---@field text string

---The player has clicked an item of a list. They count from 1.
---@class ChosenEvent
---@field panel string
---@field widget string
---@field item integer
---@field text string

---A message under the name and with the fields of `docs/messages.md`: maps, lists, strings, longs, doubles and booleans.
---@class MessageEvent
---@field name string
---@field incoming boolean
---@field fields table<string, any>

---The player's character. Its burden is a share of what it carries with ease.
---@class Self
---@field id integer
---@field name string
---@field level integer
---@field health integer
---@field maxHealth integer
---@field stamina integer
---@field maxStamina integer
---@field mana integer
---@field maxMana integer
---@field experience integer
---@field coins integer
---@field burden number
---@field mode Mode
---@field busy boolean
---@field inPortal boolean
---@field place Place

---An attribute, a vital's maximum or a skill.
---`id`: its number among its kind, as properties such as `WeaponSkill` give it
---`base`: without spells and vitae
---@class Stat
---@field id integer
---@field name string
---@field base integer
---@field buffed integer
---@field training Training

---How far a skill is trained. An attribute or a vital has `NONE`.
---@alias Training "none"|"untrained"|"trained"|"specialized"

---A spell, or its enchantment on the player. Without data files only an enchantment's own figures are known.
---`seconds`: those left of an enchantment, and negative where it does not run out
---`family`: of the enchantments that share it, only the most powerful counts
---`difficulty`: the skill at which half of its casts succeed
---`duration`: the seconds that it lasts, or 0 if it leaves no enchantment
---`value`: an enchantment's bonus or factor; of vitae the share that is lost, such as 0.05
---`cooldown`: of a cooldown, the `SharedCooldown` of the items that it blocks
---`overridden`: another enchantment of its family counts in its place
---@class Spell
---@field id integer
---@field name string
---@field mana integer
---@field seconds number
---@field family integer
---@field power integer
---@field school School
---@field difficulty integer
---@field level integer
---@field duration number
---@field onSelf boolean
---@field needsTarget boolean
---@field effect Effect
---@field value number
---@field cooldown integer
---@field overridden boolean
---@field description string

---The schools of magic.
---@alias School "none"|"war"|"life"|"item"|"creature"|"void"

---What a spell or an enchantment is to its target.
---@alias Effect "helpful"|"harmful"|"vitae"|"cooldown"

---A kind of spell component, with how many a cast needs and how many the player has.
---@class Component
---@field name string
---@field classId integer
---@field needed integer
---@field carried integer

---A vendor's terms.
---`buys`: the types of item that it takes
---`maxValue`: negative for no limit
---`buyRate`: what it pays, as a share of an item's value
---`currency`: empty for pyreals
---@class Vendor
---@field id integer
---@field name string
---@field buys string[]
---@field minValue integer
---@field maxValue integer
---@field buyRate number
---@field sellRate number
---@field currency string

---The player's fellowship, with the player among its members.
---@class Fellowship
---@field name string
---@field leader integer
---@field open boolean
---@field members Fellow[]

---One member of a fellowship.
---@class Fellow
---@field id integer
---@field name string
---@field level integer
---@field health integer
---@field maxHealth integer
---@field stamina integer
---@field maxStamina integer
---@field mana integer
---@field maxMana integer

---A trade with another player.
---@class Trade
---@field partner integer
---@field offered Entity[]
---@field asked Entity[]
---@field accepted boolean
---@field partnerAccepted boolean

---Why an action failed, for a program to compare.
---@alias Reason "refused"|"timed_out"|"cancelled"|"busy"|"gone"|"target_dead"|"died"|"left_world"|"out_of_range"|"no_path"|"blocked"|"teleported"|"fizzled"|"resisted"|"missed"|"skill_failed"|"unknown_spell"|"no_mana"|"no_components"|"no_ammunition"|"no_room"|"wrong_mode"|"not_open"|"locked"|"not_online"|"squelched"|"declined"

---What the player is ready to fight with.
---@alias Mode "peace"|"melee"|"missile"|"magic"

---Where an attack is aimed.
---@alias Height "medium"|"high"|"low"

---Where a recall leads.
---@alias Destination "lifestone"|"house"|"mansion"|"hometown"|"marketplace"|"pk_arena"|"pkl_arena"

---So many of a vendor's ware. An amount of 0 is one.
---@class Lot
---@field ware integer
---@field amount? integer

game = {}

---Since the run began, by the game's clock.
---@return number
function game.seconds() end

---@return Self
function game.player() end

---@param id Entity|integer
---@return Entity?
function game.object(id) end

---What is in the world, the nearest first and without the player. An empty name is any, and so are 0 metres.
---@param name? string
---@param kind? Kind
---@param metres? number
---@return Entity[]
function game.nearby(name, kind, metres) end

---Also of a vendor's ware. Appraise an object first to have all of them.
---@param object Entity|integer
---@return Details?
function game.details(object) end

---One property of those in `details`, by its name in any letter case. A name that no property has is an error.
---@param object Entity|integer
---@param name string
---@return any?
function game.property(object, name) end

---All that the player has, in packs or on the body.
---@return Entity[]
function game.inventory() end

---Of a pack, or of the container that is open.
---@param container Entity|integer
---@return Entity[]
function game.contents(container) end

---How many more items fit in a pack, or with 0 in all the packs together.
---@param pack? Entity|integer
---@return integer
function game.freeSlots(pack) end

---The one selection, which the player shares.
---@return integer
function game.selected() end

---From 0 to 1, once the server has said.
---@return number?
function game.selectedHealth() end

---@return integer
function game.openContainer() end

---An attribute's, a skill's or a vital's maximum value, by its name in any letter case.
---@param name string
---@return integer
function game.trait(name) end

---The same with its base value, and how far it is trained.
---@param name string
---@return Stat
function game.stat(name) end

---All that the character has, trained or not.
---@return Stat[]
function game.skills() end

---Those that the character knows.
---@return Spell[]
function game.spells() end

---Any spell of the data files, by its name or its number.
---@param spell string
---@return Spell?
function game.spell(spell) end

---The data files' spells of one family, the weakest first.
---@param family integer
---@return Spell[]
function game.spellFamily(family) end

---The numbers of all the data files' spells.
---@return Integer[]
function game.spellIds() end

---What this character needs to cast a spell, each kind once.
---@param spell integer
---@return Component[]
function game.components(spell) end

---The spells that are on the player.
---@return Spell[]
function game.enchantments() end

---What examining an object has told, by label. Empty until then.
---@param object Entity|integer
---@return table<string, string>
function game.findings(object) end

---Those of the vendor that is serving the player, each with its price as its value.
---@return Entity[]
function game.wares() end

---The one that is serving the player.
---@return Vendor?
function game.vendor() end

---What that vendor pays for an item, or 0 if it does not buy it.
---@param item Entity|integer
---@return integer
function game.vendorPays(item) end

---@return Trade?
function game.trade() end

---Their names.
---@return string[]
function game.fellows() end

---@return Fellowship?
function game.fellowship() end

---Those who are online.
---@return string[]
function game.friends() end

---The oldest that has not been answered.
---@return string?
function game.question() end

---Of the book that is open. One that has not been turned to is empty.
---@return string[]
function game.pages() end

---Aloud, whatever it begins with.
---@param text string
---@return boolean done, string? why, Reason? reason
function game.say(text) end

---@param name string
---@param text string
---@return boolean done, string? why, Reason? reason
function game.tell(name, text) end

---As if typed into the chat, so that every chat command can be given.
---@param line string
---@return boolean done, string? why, Reason? reason
function game.type(line) end

---Finds a way to within some metres of an object, wherever it moves, opening doors. With 0 it goes to within two.
---@param object Entity|integer
---@param metres? number
---@return boolean done, string? why, Reason? reason
function game.goTo(object, metres) end

---Goes straight where it can. A walk that is asked for as soon as this ends goes on without a stop.
---@param place Place
---@param metres? number
---@return boolean done, string? why, Reason? reason
function game.goToPlace(place, metres) end

---Stays near a leader, through portals too, and succeeds beside them once the seconds have passed. 0 seconds is an hour.
---@param leader Entity|integer
---@param metres? number
---@param seconds? number
---@return boolean done, string? why, Reason? reason
function game.follow(leader, metres, seconds) end

---Ends on arrival.
---@param destination? Destination
---@return boolean done, string? why, Reason? reason
function game.recall(destination) end

---Ends this plugin's walks, and any attack.
---@return boolean done, string? why, Reason? reason
function game.halt() end

---Holds keys: 1 is ahead or right, -1 back or left.
---@param forward integer
---@param sidestep? integer
---@param turn? integer
---@return boolean done, string? why, Reason? reason
function game.steer(forward, sidestep, turn) end

---As `steer`, at a walk.
---@param forward integer
---@param sidestep? integer
---@param turn? integer
---@return boolean done, string? why, Reason? reason
function game.steerWalking(forward, sidestep, turn) end

---@param heading number
---@return boolean done, string? why, Reason? reason
function game.face(heading) end

---With a power from 0 to 1.
---@param power number
---@return boolean done, string? why, Reason? reason
function game.jump(power) end

---@param object Entity|integer
---@return boolean done, string? why, Reason? reason
function game.select(object) end

---@param object Entity|integer
---@return boolean done, string? why, Reason? reason
function game.use(object) end

---@param item Entity|integer
---@param target? Entity|integer
---@return boolean done, string? why, Reason? reason
function game.useOn(item, target) end

---What a double click does: picks up, wields, puts away or uses.
---@param object Entity|integer
---@return boolean done, string? why, Reason? reason
function game.activate(object) end

---Applies a bag of salvage to an item, whatever the odds. A failure can destroy the item.
---@param salvage Entity|integer
---@param item Entity|integer
---@return boolean done, string? why, Reason? reason
function game.tinker(salvage, item) end

---Ends when the findings have come. After a failed assessment, ACE repeats that answer for 5 s.
---@param object Entity|integer
---@return boolean done, string? why, Reason? reason
function game.examine(object) end

---As `examine`, with no panel. It ends at once if the object has been appraised.
---@param object Entity|integer
---@return boolean done, string? why, Reason? reason
function game.appraise(object) end

---@param item Entity|integer
---@return boolean done, string? why, Reason? reason
function game.pickUp(item) end

---Empties the open chest or corpse, and fails if anything is left.
---@return boolean done, string? why, Reason? reason
function game.takeAll() end

---With 0, the main pack.
---@param pack? Entity|integer
---@return boolean done, string? why, Reason? reason
function game.sortPack(pack) end

---@param item Entity|integer
---@param container Entity|integer
---@param amount? integer
---@return boolean done, string? why, Reason? reason
function game.put(item, container, amount) end

---@param item Entity|integer
---@param amount? integer
---@return boolean done, string? why, Reason? reason
function game.drop(item, amount) end

---@param recipient Entity|integer
---@param item Entity|integer
---@param amount? integer
---@return boolean done, string? why, Reason? reason
function game.give(recipient, item, amount) end

---@param from Entity|integer
---@param into Entity|integer
---@param amount? integer
---@return boolean done, string? why, Reason? reason
function game.merge(from, into, amount) end

---@param item Entity|integer
---@return boolean done, string? why, Reason? reason
function game.wield(item) end

---In a slot such as `Shield`, for the left hand, or `FingerWearLeft`.
---@param item Entity|integer
---@param slot string
---@return boolean done, string? why, Reason? reason
function game.wieldIn(item, slot) end

---@param item Entity|integer
---@param text string
---@return boolean done, string? why, Reason? reason
function game.inscribe(item, text) end

---@return boolean done, string? why, Reason? reason
function game.closeContainer() end

---@param ware Entity|integer
---@param amount? integer
---@return boolean done, string? why, Reason? reason
function game.buy(ware, amount) end

---@param item Entity|integer
---@return boolean done, string? why, Reason? reason
function game.sell(item) end

---In one purchase.
---@param lots Lot[]
---@return boolean done, string? why, Reason? reason
function game.buyAll(lots) end

---In one sale. It fails if any is left, though the others are sold.
---@param items (Entity|integer)[]
---@return boolean done, string? why, Reason? reason
function game.sellAll(items) end

---@return boolean done, string? why, Reason? reason
function game.leaveVendor() end

---@param partner Entity|integer
---@return boolean done, string? why, Reason? reason
function game.openTrade(partner) end

---@param item Entity|integer
---@return boolean done, string? why, Reason? reason
function game.offer(item) end

---@param yes boolean
---@return boolean done, string? why, Reason? reason
function game.acceptTrade(yes) end

---@return boolean done, string? why, Reason? reason
function game.closeTrade() end

---Takes back all that both sides have offered.
---@return boolean done, string? why, Reason? reason
function game.resetTrade() end

---Pages count from 0.
---@param page integer
---@return boolean done, string? why, Reason? reason
function game.turnTo(page) end

---@param page integer
---@param text string
---@return boolean done, string? why, Reason? reason
function game.writePage(page, text) end

---@param page integer
---@return boolean done, string? why, Reason? reason
function game.tearOut(page) end

---@return boolean done, string? why, Reason? reason
function game.closeBook() end

---@param item Entity|integer
---@return boolean done, string? why, Reason? reason
function game.payForHouse(item) end

---Buys the house on offer, or pays its rent, with several items.
---@param items (Entity|integer)[]
---@return boolean done, string? why, Reason? reason
function game.payForHouseWith(items) end

---@return boolean done, string? why, Reason? reason
function game.closeHouseOffer() end

---Destroys an item for its material, with the first Ust in the packs.
---@param item Entity|integer
---@return boolean done, string? why, Reason? reason
function game.salvage(item) end

---Together, so that they share bags. One unsuitable item refuses them all.
---@param items (Entity|integer)[]
---@return boolean done, string? why, Reason? reason
function game.salvageAll(items) end

---@param yes boolean
---@return boolean done, string? why, Reason? reason
function game.answer(yes) end

---@return boolean done, string? why, Reason? reason
function game.dismissPopUp() end

---@param contract integer
---@return boolean done, string? why, Reason? reason
function game.abandonContract(contract) end

---@return boolean done, string? why, Reason? reason
function game.leaveBarber() end

---@param mode Mode
---@return boolean done, string? why, Reason? reason
function game.setMode(mode) end

---A single attack succeeds if it hits. With repeated attacks it succeeds when the target dies.
---@param target? Entity|integer
---@param power number
---@param height? Height
---@return boolean done, string? why, Reason? reason
function game.attack(target, power, height) end

---A spell that the player knows, by its name or its number. A projectile must hit to succeed.
---@param spell string
---@param target? Entity|integer
---@return boolean done, string? why, Reason? reason
function game.cast(spell, target) end

---The spell of the wand or orb in hand.
---@param target? Entity|integer
---@return boolean done, string? why, Reason? reason
function game.castWand(target) end

---@param spell string
---@return boolean done, string? why, Reason? reason
function game.forgetSpell(spell) end

---Bars and slots count from 0. A slot of -1 takes the spell off the bar.
---@param bar integer
---@param slot integer
---@param spell string
---@return boolean done, string? why, Reason? reason
function game.setSpellBar(bar, slot, spell) end

---How many of a spell component `/fillcomps` stocks up to.
---@param classId integer
---@param amount integer
---@return boolean done, string? why, Reason? reason
function game.wantComponents(classId, amount) end

---An attribute, a vital or a skill, by one rank.
---@param trait string
---@return boolean done, string? why, Reason? reason
function game.raise(trait) end

---@param skill string
---@return boolean done, string? why, Reason? reason
function game.train(skill) end

---By a name such as `AutoRepeatAttacks`.
---@param option string
---@param on boolean
---@return boolean done, string? why, Reason? reason
function game.setOption(option, on) end

---@param slot integer
---@param object Entity|integer
---@return boolean done, string? why, Reason? reason
function game.setShortcut(slot, object) end

---@param title integer
---@return boolean done, string? why, Reason? reason
function game.showTitle(title) end

---@param name string
---@return boolean done, string? why, Reason? reason
function game.formFellowship(name) end

---Ends when they have joined.
---@param player Entity|integer
---@return boolean done, string? why, Reason? reason
function game.recruit(player) end

---@param fellow Entity|integer
---@return boolean done, string? why, Reason? reason
function game.dismiss(fellow) end

---@return boolean done, string? why, Reason? reason
function game.leaveFellowship() end

---@return boolean done, string? why, Reason? reason
function game.disbandFellowship() end

---@param fellow Entity|integer
---@return boolean done, string? why, Reason? reason
function game.appointLeader(fellow) end

---Whether any fellow may recruit.
---@param open boolean
---@return boolean done, string? why, Reason? reason
function game.openFellowship(open) end

---Ends when the patron has accepted.
---@param patron Entity|integer
---@return boolean done, string? why, Reason? reason
function game.swear(patron) end

---@param other Entity|integer
---@return boolean done, string? why, Reason? reason
function game.breakAllegiance(other) end

---@param name string
---@return boolean done, string? why, Reason? reason
function game.befriend(name) end

---@param name string
---@return boolean done, string? why, Reason? reason
function game.unfriend(name) end

---@param board Entity|integer
---@return boolean done, string? why, Reason? reason
function game.joinChess(board) end

---Between squares such as `e2` and `e4`.
---@param from string
---@param to string
---@return boolean done, string? why, Reason? reason
function game.movePiece(from, to) end

---@param on boolean
---@return boolean done, string? why, Reason? reason
function game.offerDraw(on) end

---@return boolean done, string? why, Reason? reason
function game.resignChess() end

---@return boolean done, string? why, Reason? reason
function game.logOff() end

---Shows a line in the player's own chat, or in a bot's log.
---@param ... any
function game.print(...) end

---Shows a panel, in place of any with its id. With no widgets it is taken away.
---@param panel Panel
function game.show(panel) end

---@param name string
---@return string?
function game.setting(name) end

---Keeps a setting for this plugin's next start.
---@param name string
---@param value string
function game.keep(name, value) end

---What `store` was last given under this key, in this run or an earlier one.
---@param key string
---@return any?
function game.stored(key) end

---Keeps data of this plugin's own: text, a number, a boolean, or lists and maps of those. A map's keys are text or whole numbers.
---@param key string
---@param value any
function game.store(key, value) end

---Removes what is stored under a key.
---@param key string
function game.forget(key) end

---In order.
---@return string[]
function game.storedKeys() end

---Reads a Virindi Tank loot profile from this plugin's folder or the macros' folder, or from a path that is the value of a setting. A file that is missing or broken is an error. Reading one again keeps its id.
---@param file string
---@return LootProfile
function game.loadProfile(file) end

---What a profile says of an item, which may be in a corpse or a vendor's ware.
---@param profile LootProfile|integer
---@param item Entity|integer
---@return LootVerdict?
function game.judge(profile, item) end

---The next bags of salvage in the player's packs that a profile would combine, or none. Those that are excepted are left alone.
---@param profile LootProfile|integer
---@param excepted? (Entity|integer)[]
---@return Entity[]
function game.salvageToCombine(profile, excepted) end

---Reads a Virindi Tank route, which is found as a loot profile is.
---@param file string
---@return Route
function game.loadRoute(file) end

---The first match of a regular expression in .NET's syntax. A pattern that is wrong, or takes too many steps, is an error.
---@param pattern string
---@param text string
---@return RegexMatch?
function game.regex(pattern, text) end

---Ends this macro.
function game.stop() end

---Waits, for one tick unless told how long.
---@param seconds? number
function game.wait(seconds) end

---Waits until a function gives something, and gives that.
---@param condition function
---@param seconds? number
---@return any
function game.waitFor(condition, seconds) end

---@param event Event
---@param handler function
function game.on(event, handler) end

---Takes lines typed as /verb. The handler is given the rest of the line.
---@param verb string
---@param handler function
function game.command(verb, handler) end

---Ends this macro as failed, with a message for the player. A bot then exits with 1.
---@param why string
function game.fail(why) end

---The first of `nearby`.
---@param name? string
---@param kind? Kind
---@param metres? number
---@return Entity?
function game.find(name, kind, metres) end

---The first thing of this name that the player has.
---@param name string
---@return Entity?
function game.carried(name) end

---An object's `details`, for which it is appraised first if it has not been.
---@param object Entity|integer
---@return Details|false details, string? why, Reason? reason
function game.appraised(object) end

---Opens a chest or a corpse, takes what is wanted, and closes it.
---@param container Entity|integer
---@param wanted? function
---@return Entity[]|false taken, string? why, Reason? reason
function game.loot(container, wanted) end

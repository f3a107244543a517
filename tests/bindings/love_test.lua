-- The installed rock, in LuaJIT. examples_test.py plays it in LÖVE.
local ledge = require("ledge")
local calls = require("ledge.calls")
local map = os.getenv("LEDGE_ROOT") .. "/assets/hills/hills.tmx"

local function floor()
    local world = ledge.newWorld()
    world:addGrid(16):fill({ { 1, 1, 1, 1, 1, 1, 1, 1 } }, 0, 2)
    return world
end

local function expectError(words, action, ...)
    local worked, message = pcall(action, ...)
    assert(not worked and message:find(words, 1, true), ("expected %q, not %s"):format(words, tostring(message)))
end

do -- A contact names what was hit.
    local world = floor()
    local crate = world:addRectangle({ x = 40, y = 16, w = 16, h = 16 }, { user = 7 })
    local motion = world:move({ x = 0, y = 24, w = 8, h = 8 }, 64, 0)
    assert(motion.box.x == 32 and motion.floor and motion.wall)
    assert(motion.contacts[1].part == crate and motion.contacts[1].user == 7)
    assert(world:ray(4, 0, 0, 99).contact.part ~= crate)
    assert(#world:move({ x = 0, y = 8, w = 8, h = 8 }, 0, 64, { mask = 0 }).contacts == 0)
end

do -- What is freed, foreign or misspelt is an error.
    local world = floor()
    local hero = world:addCharacter(8, 32, { preset = "agile" })
    expectError("another world", world.remove, floor(), hero.body)
    expectError("runSped", hero.configure, hero, { runSped = 1 })
    expectError("finite", world.move, world, { x = 0, y = 0, w = 0 / 0, h = 8 }, 1, 1)
    expectError("string", world.load, world, { 1, 2, 3 })
    expectError("nowhere.tmx", ledge.newLevel, "nowhere.tmx")
    world:release()
    world:release()
    expectError("bad_handle", hero.step, hero)
end

do -- A world lives as long as its character, and no longer.
    local heroes = { floor():addCharacter(8, 32) }
    local handle = heroes[1].world.handle
    collectgarbage()
    assert(heroes[1]:step().grounded)
    heroes[1] = nil
    collectgarbage()
    collectgarbage()
    expectError("freed", calls.worldHash, handle)
end

do -- A level has objects, settings and lifts.
    local level = ledge.newLevel(map, nil, { ["character.run_speed"] = 77, spawn = { 200, 500 } })
    assert(level:addCharacter(100, 100):getOptions().runSpeed == 77 and level:getInfo().spawn.x == 200)
    local ferry
    for _, object in ipairs(level:getObjects()) do
        if level:getLabel(object) == "ferry" then ferry = object end
    end
    assert(level:getProperty(ferry, "speed") == "70" and ferry.role == "moving_platform")
    for _ = 1, 100 do level:finishTick() end
    assert(level:describe(ferry.part).box.x > ferry.box.x)
end

print("LuaJIT: passed")

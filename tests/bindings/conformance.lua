-- Plays a conformance script from standard input. conformance_test.py has its words.
local ledge = require("ledge")
local world, grid, lift, hero, snapshot
local steps = {}

function steps.world()
    world = ledge.newWorld()
    grid = world:addGrid(16)
    grid:define(2, { 0, 16, 16, 0, 16, 16 })
end

function steps.level(_, words) world = ledge.newLevel(words[1]) end

function steps.game(_, words)
    world = ledge.newGame(ledge.newLevel(words[1]))
    hero = world
end

function steps.row(n, words)
    local tiles = {}
    for digit in words[2]:gmatch(".") do tiles[#tiles + 1] = tonumber(digit) end
    grid:fill({ tiles }, 0, n[1])
end

function steps.lift(n) lift = world:addRectangle({ x = n[1], y = n[2], w = 32, h = 8 }, { oneWay = "up" }) end
function steps.hero(n) hero = world:addCharacter(n[1], n[2], { dashDistance = n[3] }) end

function steps.hold(n)
    for _ = 1, n[1] do
        if lift then world:moveShapes({ { shape = lift, by = { x = 0.25, y = -0.125 } } }) end
        hero:step({ x = n[2], y = n[3], jump = n[4] == 1, dash = n[5] == 1 })
        if hero ~= world then world:finishTick() end
    end
end

function steps.batch(n)
    local items, sum = {}, 0
    for i = 0, 999 do
        local dx, dy = (i % 19 - 9) * 0.75, (i % 23 - 8) * 1.5
        items[i + 1] = { x = i * 37 % n[1], y = i * 53 % n[2], w = 12, h = 14, dx = dx, dy = dy }
    end
    world:moveAll(items, "walk")
    for i, item in ipairs(items) do sum = sum + ((item.x + 3 * item.y) * 256 + item.stop) * ((i - 1) % 7 + 1) end
    print(("batch %.0f"):format(sum))
end

function steps.snapshot() snapshot = world:copy() end
function steps.restore() world:restore(snapshot) end
function steps.save() print("load " .. world:save():gsub(".", function(c) return ("%02x"):format(c:byte()) end)) end

function steps.load(_, words)
    world:load((words[1]:gsub("..", function(hex) return string.char(tonumber(hex, 16)) end)))
    hero = world.getCharacters and world:getCharacters()[1] or world
end

function steps.check()
    local report = ledge.check(world)
    print(("check %d %d"):format(report.verdict == "beatable" and 1 or 0, #report.route))
end

for line in io.lines() do
    local words, numbers = {}, {}
    for word in line:gmatch(" (%S+)") do
        words[#words + 1] = word
        numbers[#words] = tonumber(word)
    end
    steps[line:match("%S+")](numbers, words)
    print(world:hash())
end

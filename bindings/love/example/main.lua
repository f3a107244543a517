-- usage: love . MAP
local ledge = require("ledge")
local level, spawn, hero
local ticksDue = 0

local function held(key) return love.keyboard.isDown(key) and 1 or 0 end

function love.load(arguments)
    level = ledge.newLevel(arguments[1])
    spawn = level:getInfo().spawn
    hero = level:addCharacter(spawn.x, spawn.y, { senses = ledge.layersOf("pickup", "hazard") })
end

function love.update(seconds)
    ticksDue = ticksDue + math.min(seconds, 0.25) * 60
    while ticksDue >= 1 do
        ticksDue = ticksDue - 1
        local x, y = held("right") - held("left"), held("down") - held("up")
        local state = hero:step({ x = x, y = y, jump = love.keyboard.isDown("space") })
        if state.box.y > level:getInfo().bounds.h then hero:teleport(spawn.x, spawn.y) end
        for _, event in ipairs(level:finishTick()) do
            if event.type == "enter" and event.role == "pickup" then level:remove(event.other) end
            if event.type == "enter" and event.role == "hazard" then hero:teleport(spawn.x, spawn.y) end
        end
    end
end

function love.draw()
    local box = hero:getState().box
    level:draw(box.x, box.y)
    love.graphics.setColor(1, 0.3, 0)
    love.graphics.rectangle("fill", box.x, box.y, box.w, box.h)
end

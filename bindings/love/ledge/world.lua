-- Worlds and characters. ledge.h documents each call.
local prefix = (...):match("(.*)%.")
local calls = require(prefix .. ".calls")
local lib = require(prefix .. ".library")
local bit = require("bit")
local ffi = require("ffi")

local function class(base)
    local methods = setmetatable({}, base)
    methods.__index = methods
    return methods
end

local function over(defaults, given)
    for name, value in pairs(given or {}) do
        if defaults[name] == nil then lib.fail(("there is no option %q"):format(tostring(name))) end
        defaults[name] = value
    end
    return defaults
end

local function filterOf(given) return given and over(calls.filterDefaults(), given) end

-- From {x1, y1, x2, y2, ...}, as LÖVE has them.
local function pointsOf(numbers)
    local points = {}
    for i = 1, #numbers, 2 do points[#points + 1] = { x = numbers[i], y = numbers[i + 1] } end
    return points
end

local function inputOf(held)
    held = held or {}
    return { x = held.x or 0, y = held.y or 0, jump = held.jump, dash = held.dash }
end

local function wrap(methods, handle) return setmetatable({ handle = handle, kept = lib.keep(handle) }, methods) end

-- What a world, a level and a game can all do. It is freed when nothing refers to it.
local BaseWorld = class()

-- Frees it now. Any later use of it, or of its characters, is an error.
function BaseWorld:release()
    if self.kept then calls.worldDestroy(ffi.gc(self.kept, nil)[0]) end
    self.kept = nil
end

function BaseWorld:copy() return wrap(getmetatable(self), calls.worldCopy(self.handle)) end
function BaseWorld:restore(snapshot) calls.worldRestore(self.handle, snapshot.handle) end
function BaseWorld:hash() return bit.tohex(calls.worldHash(self.handle), 16) end
function BaseWorld:save() return calls.worldSave(self.handle) end
function BaseWorld:load(save) calls.worldLoad(self.handle, save) end

-- These change nothing. A sweep stops at the first contact, a move slides, and a walk keeps to the ground.
for _, gait in ipairs({ "sweep", "move", "walk" }) do
    BaseWorld[gait] = function(self, box, dx, dy, filter)
        return calls.move(self.handle, gait, box, { x = dx, y = dy }, filterOf(filter))
    end
end

-- Moves each of a list of {x, y, w, h, dx, dy} in place, and sets its `stop` to bits of ledge.stop.
function BaseWorld:moveAll(items, gait, filter)
    local count = #items
    local boxes, by = ffi.new("ledge_box[?]", count), ffi.new("ledge_vec2[?]", count)
    local stops = ffi.new("uint32_t[?]", count)
    for i = 1, count do
        local item, box = items[i], boxes[i - 1]
        box.x, box.y, box.w, box.h = item.x, item.y, item.w, item.h
        by[i - 1].x, by[i - 1].y = item.dx, item.dy
    end
    calls.moveAll(self.handle, gait or "move", boxes, by, stops, count, filterOf(filter))
    for i = 1, count do
        items[i].x, items[i].y, items[i].stop = boxes[i - 1].x, boxes[i - 1].y, stops[i - 1]
    end
end

function BaseWorld:ray(x, y, dx, dy, filter)
    return calls.ray(self.handle, { x = x, y = y }, { x = dx, y = dy }, filterOf(filter))
end

function BaseWorld:overlapping(box, filter) return calls.overlapping(self.handle, box, filterOf(filter)) end
function BaseWorld:partsIn(box, filter) return calls.partsIn(self.handle, box, filterOf(filter)) end
function BaseWorld:describe(part) return calls.partDescribe(self.handle, part) end

-- Tile 0 is empty, and any other is a solid cell until it is defined.
local Grid = class()

function Grid:define(tile, points, surface)
    local whole = over(calls.surfaceDefaults(), surface)
    calls.gridDefine(self.world.handle, self.number, tile, pointsOf(points or {}), whole)
end

function Grid:fill(rows, column, row)
    local tiles, columns = {}, #(rows[1] or {})
    for _, one in ipairs(rows) do
        if #one ~= columns then lib.fail("the tiles must be whole rows of one length") end
        for _, tile in ipairs(one) do tiles[#tiles + 1] = tile end
    end
    calls.gridFill(self.world.handle, self.number, column or 0, row or 0, columns, tiles)
end

-- It lives in its world, so that world's snapshots and saves have it.
local Character = class()

function Character:step(input) return calls.characterStep(self.world.handle, self.body, inputOf(input)) end
function Character:getState() return calls.characterDescribe(self.world.handle, self.body) end
function Character:getContacts() return calls.characterContacts(self.world.handle, self.body) end
function Character:getOptions() return calls.characterGetOptions(self.world.handle, self.body) end
function Character:teleport(x, y) calls.characterTeleport(self.world.handle, self.body, { x = x, y = y }) end
function Character:launch(height) calls.characterLaunch(self.world.handle, self.body, height) end

function Character:configure(options)
    return calls.characterSetOptions(self.world.handle, self.body, over(self:getOptions(), options))
end

function Character:knockBack(x, y, seconds)
    calls.characterKnockBack(self.world.handle, self.body, { x = x, y = y }, seconds or 0)
end

local World = class(BaseWorld)

function World:addGrid(cellWidth, cellHeight, x, y)
    local size = { x = cellWidth, y = cellHeight or cellWidth }
    return setmetatable({ world = self, number = calls.gridAdd(self.handle, size, { x = x or 0, y = y or 0 }) }, Grid)
end

function World:addShape(points, outline, surface)
    return calls.shapeAdd(self.handle, outline or "polygon", pointsOf(points), over(calls.surfaceDefaults(), surface))
end

function World:addRectangle(box, surface)
    return self:addShape({ box.x, box.y, box.x + box.w, box.y + box.h }, "rectangle", surface)
end

function World:moveShapes(moves) calls.shapesMove(self.handle, moves) end
function World:remove(part) calls.partRemove(self.handle, part) end
function World:addBody(box, options) return calls.bodyAdd(self.handle, box, over(calls.bodyDefaults(), options)) end
function World:moveBody(body, dx, dy) return calls.bodyMove(self.handle, body, "move", { x = dx, y = dy }) end
function World:walkBody(body, dx, dy) return calls.bodyMove(self.handle, body, "walk", { x = dx, y = dy }) end
function World:setBox(body, box) calls.bodySetBox(self.handle, body, box) end
function World:dropThrough(body) return calls.bodyDropThrough(self.handle, body) end

-- With no `preset` among the options, a level's is its own character, which suits its tiles.
function World:addCharacter(x, y, options)
    local preset = options and options.preset
    local base = preset and calls.characterPreset(preset) or calls.characterDefaults(self.handle)
    base.preset = false
    local body = calls.characterAdd(self.handle, { x = x, y = y }, over(base, options))
    return setmetatable({ world = self, body = body }, Character)
end

function World:getCharacters()
    local all = calls.worldCharacters(self.handle)
    for i, body in ipairs(all) do all[i] = setmetatable({ world = self, body = body }, Character) end
    return all
end

-- Call it once a tick, after the moves. It gives the events, and a level's lifts move on.
function World:finishTick()
    calls.worldFinishTick(self.handle)
    return calls.worldEvents(self.handle)
end

return { class = class, wrap = wrap, inputOf = inputOf, BaseWorld = BaseWorld, World = World }

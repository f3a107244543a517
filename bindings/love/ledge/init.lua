-- Exact collision and characters for 2D tile-map games, for LÖVE and LuaJIT. See docs/love.md.
local prefix = (...):gsub("%.init$", ""):gsub("/", ".")
local calls = require(prefix .. ".calls")
local world = require(prefix .. ".world")
local draw = require(prefix .. ".draw")
local bit = require("bit")

local ledge = { layer = calls.layer, stop = calls.stop }

local function linesOf(text)
    local lines = {}
    for line in text:gmatch("([^\n]*)\n") do lines[#lines + 1] = line end
    return lines
end

-- What a level or a game has of its map. A game's is the room that its character is in.
local function withMap(methods)
    function methods:getInfo() return calls.levelDescribe(self.handle) end
    function methods:getWarnings() return linesOf(calls.levelWarnings(self.handle)) end
    function methods:getObjects() return calls.levelObjects(self.handle) end
    function methods:getLabel(object, label) return calls.objectLabel(self.handle, object.id, label or "name") end
    function methods:getQuads(view) return calls.levelQuads(self.handle, view) end

    -- Of an object or a part, as text. It is empty if there is no such property.
    function methods:getProperty(of, name)
        if of.id then return calls.objectProperty(self.handle, of.id, name) end
        return calls.partProperty(self.handle, of, name)
    end

    -- Its width, its height, and a string of red, green, blue and alpha.
    function methods:getPicture(number)
        local size = calls.pictureDescribe(self.handle, number)
        return size.width, size.height, calls.picturePixels(self.handle, number)
    end

    methods.draw = draw
    return methods
end

local Level = withMap(world.class(world.World))
local Game = withMap(world.class(world.BaseWorld))

function Game:step(input) return calls.gameStep(self.handle, world.inputOf(input)) end
function Game:getState() return calls.gameDescribe(self.handle) end
function Game:getEvents() return calls.gameEvents(self.handle) end

-- A game's own files may be within a .love file, which only LÖVE can read.
local function loadFromLove(files, path, name, settings)
    local asked = {}
    repeat
        local isNew = false
        for _, wanted in ipairs(linesOf(calls.filesWanted(files, path, name, settings))) do
            local bytes = not asked[wanted] and love.filesystem.read(wanted)
            asked[wanted] = true
            if bytes then
                calls.filesAdd(files, wanted, bytes)
                isNew = true
            end
        end
    until not isNew
    return calls.levelLoad(files, path, name, settings)
end

function ledge.newWorld() return world.wrap(world.World, calls.worldCreate()) end

-- `name` chooses a level of a project. `settings` are as {["character.run_speed"] = 90}.
function ledge.newLevel(path, name, settings)
    local lines = {}
    for key, value in pairs(settings or {}) do
        lines[#lines + 1] = key .. "=" .. (type(value) == "table" and table.concat(value, ",") or tostring(value))
    end
    table.sort(lines)
    local text = table.concat(lines, "\n")
    if not (love and love.filesystem.getInfo(path)) then
        return world.wrap(Level, calls.levelLoad(0, path, name or "", text))
    end
    local files = calls.filesCreate()
    local isLoaded, result = pcall(loadFromLove, files, path, name or "", text)
    calls.filesDestroy(files)
    return isLoaded and world.wrap(Level, result) or error(result, 0)
end

-- From a level as it was loaded; or from a finished game, in the level that its exit names.
function ledge.newGame(start) return world.wrap(Game, calls.gameCreate(start.handle)) end

-- For a mask, or for what a body senses.
function ledge.layersOf(...)
    local layers = 0
    for _, role in ipairs({ ... }) do layers = bit.bor(layers, calls.roleLayer(role)) end
    return layers
end

-- Whether a level can be finished. The verdict is "undecided" if the time runs out.
function ledge.check(level, seconds)
    local finish = os.clock() + (seconds or 60)
    local search = calls.checkCreate(level.handle)
    repeat until not calls.checkAdvance(search, 2000) or os.clock() > finish
    local info, problems, route = calls.checkDescribe(search), calls.checkProblems(search), calls.checkRoute(search)
    calls.checkDestroy(search)
    return { verdict = info.verdict, proved = info.proved, problems = linesOf(problems), route = route }
end

return ledge

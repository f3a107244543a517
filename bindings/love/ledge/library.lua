-- Loads libledge from this module's own folder, and turns its statuses into errors.
local ffi = require("ffi")

local lib = { names = {} }

local fileNames = { Windows = "ledge.dll", OSX = "libledge.dylib" }

local function libraryPath(module)
    local name = "/native/" .. (fileNames[ffi.os] or "libledge.so")
    local folder = debug.getinfo(1, "S").source:match("@(.*)[/\\]")
    local real = love and love.filesystem.getRealDirectory(folder .. "/library.lua")
    if not real then
        -- LuaRocks keeps libraries apart from modules.
        return package.searchpath("ledge.native.libledge", package.cpath) or folder .. name
    end
    -- A library cannot be loaded from within a .love file, so then the folder lies beside that too.
    if love.filesystem.isFused() or real:match("%.love$") then
        return love.filesystem.getSourceBaseDirectory() .. "/" .. module:match("([^.]+)%.[^.]+$") .. name
    end
    return real .. "/" .. folder .. name
end

local c = ffi.load(libraryPath(...))
local isOpen = true
lib.c = c
lib.context = ffi.gc(c.ledge_context_create(), function(context)
    isOpen = false
    c.ledge_context_destroy(context)
end)

-- Destroys the world when what this returns is collected.
function lib.keep(handle)
    return ffi.gc(ffi.new("uint64_t[1]", handle), function(kept)
        if isOpen then c.ledge_world_destroy(lib.context, kept[0]) end
    end)
end

function lib.fail(message, code)
    error(("ledge: %s: %s"):format(code or "bad_argument", message), 0)
end

function lib.check(status)
    if status ~= 0 then lib.fail(ffi.string(c.ledge_message(lib.context)), lib.names.status[status + 1]) end
end

-- The FFI would take other values for pointers.
function lib.text(value)
    if type(value) ~= "string" then lib.fail("expected a string, not " .. type(value)) end
    return value
end

function lib.numberOf(names, name)
    for i = 1, #names do
        if names[i] == name then return i - 1 end
    end
    lib.fail(("%q is not one of %s"):format(tostring(name), table.concat(names, ", ")))
end

local rooms, count = {}, ffi.new("uint32_t[1]")

-- Gives an array that lasts until the next list of that type, and its length.
function lib.list(itemType, call)
    local room = rooms[itemType] or { capacity = 0 }
    rooms[itemType] = room
    while true do
        lib.check(call(room.items, room.capacity, count))
        if count[0] < room.capacity then return room.items, count[0] end
        local capacity = count[0] + 64
        room.items, room.capacity = ffi.new(itemType .. "[?]", capacity), capacity
    end
end

function lib.listOf(items, length, read)
    local list = {}
    for i = 1, length do list[i] = read(items[i - 1]) end
    return list
end

-- Parts are equal if they name the same thing.
lib.Part = {
    __eq = function(a, b)
        for name, value in pairs(a) do
            if b[name] ~= value then return false end
        end
        return true
    end,
}

return lib

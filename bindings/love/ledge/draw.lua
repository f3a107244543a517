-- Draws a level or a game with LÖVE.
local bit = require("bit")

local function colorOf(packed)
    local function channel(shift) return bit.band(bit.rshift(packed, shift), 255) / 255 end
    return channel(24), channel(16), channel(8), channel(0)
end

local function imageOf(level, number)
    level.images = level.images or {}
    if not level.images[number] then
        local width, height, pixels = level:getPicture(number)
        level.images[number] = love.graphics.newImage(love.image.newImageData(width, height, "rgba8", pixels))
        level.images[number]:setFilter("nearest")
    end
    return level.images[number]
end

local part

-- Draws the map around a point, as far as its edges allow, and leaves the graphics translated to the
-- map's pixels. Those of the view are `width` by `height`; by default, the window's.
return function(level, focusX, focusY, width, height)
    local graphics, info = love.graphics, level:getInfo()
    local bounds = info.bounds
    width, height = width or graphics.getWidth(), height or graphics.getHeight()
    local x = math.floor(math.max(bounds.x, math.min(focusX - width / 2, bounds.x + bounds.w - width)))
    local y = math.floor(math.min(bounds.y + bounds.h - height, math.max(focusY - height / 2, bounds.y)))
    local before = { graphics.getColor() }
    graphics.translate(-x, -y)
    graphics.setColor(colorOf(info.background))
    graphics.rectangle("fill", x, y, width, height)
    part = part or graphics.newQuad(0, 0, 1, 1, 1, 1)
    for _, quad in ipairs(level:getQuads({ x = x, y = y, w = width, h = height })) do
        local image, source, across, down = imageOf(level, quad.picture), quad.source, quad.xAxis, quad.yAxis
        local scale = math.sqrt(across.x ^ 2 + across.y ^ 2)
        part:setViewport(source.x, source.y, source.w, source.h, image:getDimensions())
        graphics.setColor(colorOf(quad.tint))
        graphics.draw(image, part, quad.origin.x, quad.origin.y, math.atan2(across.y, across.x), scale,
            (across.x * down.y - across.y * down.x) / scale)
    end
    graphics.setColor(before)
end

"""Draws a level or a game with pygame."""

from __future__ import annotations

import math
from functools import lru_cache

import pygame

from ._calls import Box, Vec2
from ._level import Game, Level

__all__ = ["Painter"]


class Painter:
    """Make it once the display is open."""

    def __init__(self, level: Level | Game) -> None:
        self._map = level.map
        self._picture = lru_cache(maxsize=None)(self._load)
        self._sprite = lru_cache(maxsize=4096)(self._cut)

    def draw(self, screen: pygame.Surface, focus: tuple[float, float]) -> pygame.Vector2:
        """Draws the map around a point, as far as its edges allow. Gives the view's top-left."""
        info = self._map.info
        (left, top, across, down), (width, height) = info.bounds, screen.get_size()
        x = round(max(left, min(focus[0] - width / 2, left + across - width)))
        y = round(min(top + down - height, max(focus[1] - height / 2, top)))
        screen.fill(pygame.Color(info.background | 0xFF))
        for quad in self._map.quads((x, y, width, height)):
            sprite, dx, dy = self._sprite(
                quad.picture, quad.source, quad.x_axis, quad.y_axis, quad.tint
            )
            screen.blit(sprite, (round(quad.origin.x + dx) - x, round(quad.origin.y + dy) - y))
        return pygame.Vector2(x, y)

    def _load(self, number: int) -> pygame.Surface:
        size, pixels = self._map.picture(number)
        return pygame.image.frombuffer(pixels, size, "RGBA").convert_alpha()

    def _cut(
        self, picture: int, source: Box, x_axis: Vec2, y_axis: Vec2, tint: int
    ) -> tuple[pygame.Surface, float, float]:
        """A quad's pixels, and where their top-left corner is from its origin."""
        size = round(source.w * math.hypot(*x_axis)), round(source.h * math.hypot(*y_axis))
        sprite = pygame.transform.scale(self._picture(picture).subsurface(source), size)
        if tint != 0xFFFFFFFF:
            sprite.fill(pygame.Color(tint), special_flags=pygame.BLEND_RGBA_MULT)
        mirrored = x_axis.x * y_axis.y < x_axis.y * y_axis.x
        sprite = pygame.transform.flip(sprite, False, mirrored)
        sprite = pygame.transform.rotate(sprite, -math.degrees(math.atan2(x_axis.y, x_axis.x)))
        middle_x = source.w * x_axis.x + source.h * y_axis.x
        middle_y = source.w * x_axis.y + source.h * y_axis.y
        return sprite, (middle_x - sprite.get_width()) / 2, (middle_y - sprite.get_height()) / 2

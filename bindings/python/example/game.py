"""usage: python game.py MAP"""

import sys

import pygame

import ledge
from ledge.pygame import Painter

level = ledge.Level(sys.argv[1])
hero = level.add_character(level.map.info.spawn, senses=ledge.layers_of("pickup", "hazard"))
screen = pygame.display.set_mode((960, 540))
painter = Painter(level)
clock = pygame.time.Clock()

while all(event.type != pygame.QUIT for event in pygame.event.get()):
    keys = pygame.key.get_pressed()
    x, y = keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], keys[pygame.K_DOWN] - keys[pygame.K_UP]
    hero.step(x, y, jump=keys[pygame.K_SPACE])
    for event in level.finish_tick():
        if event.type == "enter" and event.role == "pickup":
            level.remove(event.other)
        elif event.type == "enter" and event.role == "hazard":
            hero.teleport(level.map.info.spawn)
    box = pygame.Rect(hero.state.box)
    if box.top > level.map.info.bounds.y + level.map.info.bounds.h:
        hero.teleport(level.map.info.spawn)

    corner = painter.draw(screen, box.center)
    pygame.draw.rect(screen, "orangered", box.move(-corner))
    pygame.display.flip()
    clock.tick(60)

"""A small robot, 40 units wide and 56 tall without its aerial, standing in a frame of 64."""

import math

from art.pen import INK, Color, Pen, Point

SHELL: Color = (255, 118, 76, 255)
SHELL_DARK: Color = (214, 80, 66, 255)
SHELL_LIGHT: Color = (255, 178, 132, 255)
CREAM: Color = (255, 244, 224, 255)
SHADE: Color = (190, 182, 196, 255)
GLOW: Color = (120, 246, 255, 255)
GOLD: Color = (255, 206, 74, 255)

Pair = tuple[Point, Point]


def leg(pen: Pen, hip: Point, foot: Point, toe: float, far: bool = False) -> None:
    x, y = foot
    pen.line([hip, (x, y - 4)], 4, SHADE if far else CREAM, INK)
    pen.box(x - 4 + toe, y - 6, x + 4 + toe, y - 1.5, SHELL_DARK if far else SHELL, 2, INK)


def arm(pen: Pen, shoulder: Point, hand: Point, far: bool = False) -> None:
    pen.line([shoulder, hand], 3.5, SHADE if far else CREAM, INK)
    pen.disc(*hand, 2.7, SHELL_DARK if far else SHELL, INK)


def head(pen: Pen, drop: float, sway: float) -> None:
    pen.line([(32, 11 + drop), (32 + sway, 5 + drop)], 1.8, INK)
    pen.disc(32 + sway, 5 + drop, 2.3, GOLD, INK)
    pen.box(14, 10.5 + drop, 50, 38 + drop, SHELL_DARK, 11, INK)
    pen.box(14, 10.5 + drop, 50, 35 + drop, SHELL, 11)
    pen.line([(20, 16 + drop), (23, 14 + drop), (28, 13.5 + drop)], 2, SHELL_LIGHT)


def face(pen: Pen, left: float, right: float, drop: float, blink: bool = False) -> None:
    pen.box(left, 17.5 + drop, right, 32.5 + drop, INK, 6.5)
    half = 0.9 if blink else 4
    for x in ((left + right) / 2 - 4.5, (left + right) / 2 + 4.5):
        pen.box(x - 2, 25 - half + drop, x + 2, 25 + half + drop, GLOW, min(half, 1.8))


def from_side(scale: int, feet: Pair, hands: Pair, drop: float, sway: float, blink: bool) -> Pen:
    """The first of each pair is the near one."""
    pen = Pen(64, 64, scale)
    arm(pen, (36, 42 + drop), hands[1], far=True)
    leg(pen, (35, 51 + drop), feet[1], 1, far=True)
    leg(pen, (29, 51 + drop), feet[0], 1)
    pen.box(23.5, 36 + drop, 40.5, 53 + drop, CREAM, 6, INK)
    pen.disc(36, 46 + drop, 2, GOLD)
    head(pen, drop, sway)
    face(pen, 26, 49, drop, blink)
    pen.disc(19.5, 25.5 + drop, 2.8, CREAM, INK)
    arm(pen, (27, 43 + drop), hands[0])
    return pen


def square_on(scale: int, front: bool, stride: float, climbing: bool = False) -> Pen:
    pen = Pen(64, 64, scale)
    drop = -abs(stride)
    for side in (-1, 1):
        lift = max(0.0, side * stride * 4)
        leg(pen, (32 + side * 5, 51), (32 + side * 6, 64 - lift), 0)
        hand = (32 + side * 21, 33 + side * stride * 5)
        if not climbing:
            hand = (32 + side * 15, 48 + side * stride * 2)
        arm(pen, (32 + side * 8, 42 + drop), hand)
        if not climbing:
            pen.disc(32 + side * 18, 25 + drop, 3, CREAM, INK)
    pen.box(23, 36 + drop, 41, 53 + drop, CREAM, 6, INK)
    pen.disc(32, 46 + drop, 2.2, GOLD if front else SHADE)
    head(pen, drop, stride * 2)
    if front:
        face(pen, 19, 45, drop)
    else:
        for y in (23, 27, 31):
            pen.line([(26, y + drop), (38, y + drop)], 1.6, SHELL_DARK)
    return pen


def running(scale: int, turn: float) -> Pen:
    def foot(angle: float) -> Point:
        return 32 + 10 * math.cos(angle), 64 - 5 * max(0.0, -math.sin(angle))

    swing = 8 * math.cos(turn)
    feet = foot(turn), foot(turn + math.pi)
    hands = (27 - swing, 48.0), (38 + swing, 47.0)
    return from_side(scale, feet, hands, -abs(math.sin(turn)), -3, False)


def hero_sheet(scale: int) -> list[Pen]:
    """0 to 2 idle, 3 jump, 4 fall, 5 to 10 run, 11 and 12 climb, 13 to 15 front, 16 to 18 back."""
    standing: Pair = (27, 64), (37, 64)
    return [
        from_side(scale, standing, ((23, 49), (43, 48)), 0, 0, False),
        from_side(scale, standing, ((23, 50), (43, 49)), 1, 0.7, False),
        from_side(scale, standing, ((23, 49), (43, 48)), 0, 0, True),
        from_side(scale, ((23, 63), (41, 58)), ((18, 47), (50, 39)), -1, -3, False),
        from_side(scale, ((25, 60), (39, 64)), ((14, 40), (52, 39)), 0, 3, False),
        *(running(scale, math.pi * step / 3) for step in range(6)),
        *(square_on(scale, False, stride, climbing=True) for stride in (-1, 1)),
        *(square_on(scale, front, stride) for front in (True, False) for stride in (0, -1, 1)),
    ]


def wall_sliding(scale: int) -> Pen:
    """The wall is on the right."""
    return from_side(scale, ((40, 63), (46, 57)), ((48, 45), (53, 36)), 0, -5, False)


def dashing(scale: int) -> Pen:
    pen = Pen(64, 64, scale)
    for x, y in ((3, 17), (1.5, 27), (5, 37)):
        pen.line([(x, y), (x + 14, y)], 2.2, GLOW)
    body = from_side(scale, ((13, 58), (22, 63)), ((13, 44), (18, 47)), 2, -8, False)
    pen.image.alpha_composite(body.image)
    return pen


def crouching(scale: int, stride: float) -> Pen:
    """32 units tall: the body is drawn up into the head."""
    pen = Pen(64, 64, scale)
    drop = 21 - abs(stride)
    leg(pen, (36, 58), (40 - stride * 5, 64), 1, far=True)
    head(pen, drop, -6)
    face(pen, 26, 49, drop)
    pen.disc(19.5, 25.5 + drop, 2.8, CREAM, INK)
    leg(pen, (24 + stride * 5, 60), (24 + stride * 5, 64), 1)
    return pen


def ability_frames(scale: int) -> list[Pen]:
    """These follow hero_sheet: 19 wall slide, 20 dash, 21 crouch, 22 and 23 crawl."""
    return [wall_sliding(scale), dashing(scale), *(crouching(scale, s) for s in (0, -1, 1))]

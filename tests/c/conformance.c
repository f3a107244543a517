// Plays a conformance script from standard input. tests/bindings/conformance_test.py has its words.
#include <ledge/ledge.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { most = 1 << 14, batch = 1000 };

static ledge_context* ledge;
static ledge_world world;
static ledge_world snapshot;
static ledge_part hero;
static ledge_part lift;
static int is_game;

static void must(ledge_status status) {
    if (status == LEDGE_OK) return;
    puts(ledge_message(ledge));
    exit(1);
}

static const char* word(void) {
    return strtok(NULL, " \n");
}

static double number(void) {
    return strtod(word(), NULL);
}

static ledge_vec2 point(void) {
    const double x = number();
    return (ledge_vec2){x, number()};
}

static void start(const char* op) {
    is_game = strcmp(op, "game") == 0;
    lift.kind = LEDGE_PART_NONE;
    if (strcmp(op, "world") == 0) {
        const ledge_vec2 ramp[] = {{0, 16}, {16, 0}, {16, 16}};
        uint32_t grid = 0;
        must(ledge_world_create(ledge, &world));
        must(ledge_grid_add(ledge, world, &(ledge_vec2){16, 16}, &(ledge_vec2){0, 0}, &grid));
        must(ledge_grid_define(ledge, world, grid, 2, ramp, 3, NULL));
        return;
    }
    must(ledge_level_load(ledge, (ledge_files){0}, word(), "", "", &world));
    if (is_game) must(ledge_game_create(ledge, world, &world));
}

static void fill_row(void) {
    const int32_t row = (int32_t)number();
    const char* digits = word();
    uint32_t tiles[256];
    uint32_t count = 0;
    for (; digits[count] != 0; ++count) tiles[count] = (uint32_t)(digits[count] - '0');
    must(ledge_grid_fill(ledge, world, 0, 0, row, count, tiles, count));
}

static void add_lift(void) {
    ledge_surface surface = {.size = sizeof surface};
    ledge_vec2 corners[2] = {point()};
    corners[1] = (ledge_vec2){corners[0].x + 32, corners[0].y + 8};
    must(ledge_surface_defaults(ledge, &surface));
    surface.one_way = LEDGE_DIRECTION_UP;
    must(ledge_shape_add(ledge, world, LEDGE_OUTLINE_RECTANGLE, corners, 2, &surface, &lift));
}

static void add_hero(void) {
    const ledge_vec2 feet = point();
    ledge_character_options options = {.size = sizeof options};
    must(ledge_character_defaults(ledge, world, &options));
    options.dash_distance = number();
    must(ledge_character_add(ledge, world, &feet, &options, &hero));
}

static void hold(void) {
    int ticks = (int)number();
    const ledge_vec2 way = point();
    const ledge_vec2 buttons = point();
    const ledge_input input = {
        .x = way.x, .y = way.y, .jump = buttons.x != 0, .dash = buttons.y != 0};
    ledge_game_state state;
    for (; ticks > 0 && is_game; --ticks) must(ledge_game_step(ledge, world, &input, &state));
    for (; ticks > 0; --ticks) {
        if (lift.kind)
            must(ledge_shapes_move(ledge, world, &(ledge_shape_move){lift, {0.25, -0.125}}, 1));
        must(ledge_character_step(ledge, world, &hero, &input, &state.character));
        must(ledge_world_finish_tick(ledge, world));
    }
}

static void walk_batch(void) {
    static ledge_box boxes[batch];
    static ledge_vec2 by[batch];
    static uint32_t stops[batch];
    const ledge_vec2 size = point();
    double sum = 0;
    for (int i = 0; i < batch; ++i) {
        boxes[i] = (ledge_box){i * 37 % (int)size.x, i * 53 % (int)size.y, 12, 14};
        by[i] = (ledge_vec2){(i % 19 - 9) * 0.75, (i % 23 - 8) * 1.5};
    }
    must(ledge_move_all(ledge, world, LEDGE_GAIT_WALK, boxes, by, stops, batch, NULL));
    for (int i = 0; i < batch; ++i)
        sum += ((boxes[i].x + 3 * boxes[i].y) * 256 + stops[i]) * (i % 7 + 1);
    printf("batch %.0f\n", sum);
}

static void save_or_load(const char* op) {
    static uint8_t bytes[most];
    uint32_t count = 0;
    if (strcmp(op, "save") == 0) {
        must(ledge_world_save(ledge, world, bytes, most, &count));
        for (uint32_t i = 0; i < count; ++i) printf("%s%02x", i == 0 ? "load " : "", bytes[i]);
        puts("");
        return;
    }
    for (const char* hex = word(); *hex != 0; hex += 2)
        bytes[count++] = (uint8_t)strtoul((char[]){hex[0], hex[1], 0}, NULL, 16);
    must(ledge_world_load(ledge, world, bytes, count));
    must(ledge_world_characters(ledge, world, &hero, 1, &count));
}

static void print_check(void) {
    ledge_check check;
    ledge_check_info info;
    uint32_t runs = 0;
    must(ledge_check_create(ledge, world, &check));
    for (ledge_bool running = 1; running;) must(ledge_check_advance(ledge, check, 2000, &running));
    must(ledge_check_describe(ledge, check, &info));
    must(ledge_check_route(ledge, check, NULL, 0, &runs));
    printf("check %d %" PRIu32 "\n", info.verdict == LEDGE_VERDICT_BEATABLE, runs);
}

int main(void) {
    static char line[2 * most];
    ledge = ledge_context_create();
    while (fgets(line, sizeof line, stdin)) {
        const char* op = strtok(line, " \n");
        uint64_t hash = 0;
        if (!strcmp(op, "world") || !strcmp(op, "level") || !strcmp(op, "game")) start(op);
        if (!strcmp(op, "row")) fill_row();
        if (!strcmp(op, "lift")) add_lift();
        if (!strcmp(op, "hero")) add_hero();
        if (!strcmp(op, "hold")) hold();
        if (!strcmp(op, "batch")) walk_batch();
        if (!strcmp(op, "snapshot")) must(ledge_world_copy(ledge, world, &snapshot));
        if (!strcmp(op, "restore")) must(ledge_world_restore(ledge, world, snapshot));
        if (!strcmp(op, "save") || !strcmp(op, "load")) save_or_load(op);
        if (!strcmp(op, "check")) print_check();
        must(ledge_world_hash(ledge, world, &hash));
        printf("%016" PRIx64 "\n", hash);
    }
    ledge_context_destroy(ledge);
    return 0;
}

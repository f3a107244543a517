#include <ledge/ledge.h>

#include <stdio.h>

int main(void) {
    ledge_context* ledge = ledge_context_create();
    const ledge_files disk = {0};
    ledge_world level;
    ledge_level_info info;
    ledge_part hero;
    ledge_character_state state = {0};
    ledge_status status =
        ledge_level_load(ledge, disk, "assets/classic/classic.tmx", "", "", &level);
    if (!status) status = ledge_level_describe(ledge, level, &info);
    if (!status) status = ledge_character_add(ledge, level, &info.spawn, NULL, &hero);
    for (int tick = 0; tick < 60 && !status; ++tick) {
        const ledge_input input = {.x = 1, .jump = tick < 20};
        status = ledge_character_step(ledge, level, &hero, &input, &state);
        if (!status) status = ledge_world_finish_tick(ledge, level);
    }
    if (status)
        fprintf(stderr, "%s\n", ledge_message(ledge));
    else
        printf("The hero ran %g px\n", state.box.x + state.box.w / 2 - info.spawn.x);
    ledge_context_destroy(ledge);
    return status;
}

// Runs and jumps across a level: quick_start LEVEL
#include <gambol/gambol.h>
#include <stdio.h>
#include <stdlib.h>

static void check(gambol_result result) {
    if (result == GAMBOL_OK) return;
    fprintf(stderr, "%s\n", gambol_last_error());
    exit(1);
}

int main(int count, char** arguments) {
    gambol_world world = 0;
    gambol_level level = 0;
    check(gambol_check_version(GAMBOL_VERSION_MAJOR, GAMBOL_VERSION_MINOR));
    check(gambol_create_world(NULL, &world));
    check(gambol_load_level(count > 1 ? arguments[1] : "course", &level));
    check(gambol_add_level(world, level, NULL));

    gambol_character_settings settings;
    gambol_character hero = 0;
    check(gambol_default_character_settings(world, &settings));
    check(gambol_create_moveset("modern", &settings.moveset));
    check(gambol_level_find_spawn(world, level, settings.moveset, &settings.position, &settings.facing));
    check(gambol_add_character(world, &settings, &hero));

    for (int frame = 0; frame < 120; ++frame) {
        const gambol_input input = {.move = {0, 0.25}, .buttons = frame == 30 ? GAMBOL_JUMP : 0};
        gambol_event events[16];
        uint32_t event_count = 0;
        check(gambol_set_input(world, hero, &input));
        check(gambol_advance(world, 1.0 / 60, NULL, NULL));
        check(gambol_get_events(world, events, 16, &event_count));
        for (uint32_t at = 0; at < event_count; ++at) printf("%d: %s\n", frame, events[at].name);
    }

    gambol_pose pose;
    check(gambol_get_pose(world, hero, &pose));
    printf("went %.2f m forward\n", pose.position.z - settings.position.z);
    check(gambol_destroy_moveset(settings.moveset));
    check(gambol_destroy_level(level));
    check(gambol_destroy_world(world));
    return 0;
}

// Prints the hash of the run that AgreementTests.cs makes through C#.
#include <gambol/gambol.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void check(gambol_result result) {
    if (result == GAMBOL_OK) return;
    fprintf(stderr, "%s\n", gambol_last_error());
    exit(EXIT_FAILURE);
}

static gambol_character add_hero(gambol_world world, const char* path) {
    gambol_level level = 0;
    check(gambol_load_level(path, &level));
    check(gambol_add_level(world, level, NULL));

    gambol_character_settings settings;
    gambol_character hero = 0;
    check(gambol_default_character_settings(world, &settings));
    check(gambol_create_moveset("odyssey", &settings.moveset));
    check(gambol_level_find_spawn(world, level, settings.moveset, &settings.position, NULL));
    check(gambol_add_character(world, &settings, &hero));
    check(gambol_destroy_moveset(settings.moveset));
    check(gambol_destroy_level(level));
    return hero;
}

int main(int count, char** arguments) {
    if (count != 2) return EXIT_FAILURE;
    gambol_world_settings settings;
    gambol_world world = 0;
    check(gambol_default_world_settings(&settings));
    check(gambol_named_conventions("unity", &settings.conventions));
    check(gambol_create_world(&settings, &world));

    gambol_character hero = add_hero(world, arguments[1]);
    gambol_camera camera = 0;
    check(gambol_add_camera(world, hero, &camera));
    for (int tick = 0; tick < 600; ++tick) {
        gambol_input input;
        check(gambol_default_input(&input));
        input.move = (gambol_vec2){tick / 50 % 3 - 1, tick / 70 % 3 - 1};
        input.look.x = 0.25;
        input.buttons = (uint32_t)(tick / 17 % 8);
        check(gambol_set_input(world, hero, &input));
        check(gambol_step(world));
    }

    uint64_t hash = 0;
    check(gambol_get_hash(world, &hash));
    printf("%" PRIu64 "\n", hash);
    check(gambol_destroy_world(world));
    return EXIT_SUCCESS;
}

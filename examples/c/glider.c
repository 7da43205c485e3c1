// A module in C: while jump is held, a fall is no faster than `glider.sink`.
#include <gambol/gambol.h>
#include <stdio.h>

static void glide(void* context, gambol_actor actor, const double* properties, void* memory) {
    (void)context, (void)memory;
    gambol_actor_state now;
    if (gambol_actor_get_state(actor, &now) != GAMBOL_OK) return;
    if ((now.held & GAMBOL_JUMP) == 0 || now.velocity.y > -properties[0]) return;
    now.velocity.y = -properties[0];
    gambol_actor_set_velocity(actor, &now.velocity);
    gambol_actor_scale_gravity(actor, 0);
}

static gambol_result add_glider(gambol_moveset moveset) {
    const gambol_property_settings sink = {.name = "sink",
                                           .meaning = "How fast it glides down.",
                                           .unit = GAMBOL_UNIT_SPEED,
                                           .initial = 2,
                                           .highest = 50};
    const gambol_module_settings settings = {.name = "glider",
                                             .summary = "Slows a fall.",
                                             .properties = &sink,
                                             .property_count = 1,
                                             .before = glide};
    gambol_module module = 0;
    gambol_result result = gambol_create_module(&settings, &module);
    if (result == GAMBOL_OK) result = gambol_moveset_add_custom(moveset, module);
    gambol_destroy_module(module);
    return result;
}

int main(void) {
    gambol_world world = 0;
    gambol_character hero = 0;
    gambol_character_settings settings = {0};
    gambol_motion motion = {0};
    const gambol_input input = {.buttons = GAMBOL_JUMP};
    bool failed = gambol_create_world(NULL, &world) || gambol_default_character_settings(world, &settings) ||
                  gambol_create_moveset("plain", &settings.moveset) || add_glider(settings.moveset) ||
                  gambol_moveset_set_text(settings.moveset, "glider.sink", "150 cm/s") ||
                  gambol_add_character(world, &settings, &hero) || gambol_set_input(world, hero, &input);
    for (int tick = 0; tick < 60 && !failed; ++tick)
        failed = gambol_step(world) || gambol_get_motion(world, hero, &motion);
    if (failed) fprintf(stderr, "%s\n", gambol_last_error());
    printf("sinks at %.2f m/s\n", -motion.velocity.y);
    gambol_destroy_moveset(settings.moveset);
    gambol_destroy_world(world);
    return failed;
}

// A world in Unreal's axes and units: a character is dropped, and falls along -Z in centimetres.
#include <gambol/gambol.h>
#include <stdio.h>

int main(void) {
    gambol_world world = 0;
    gambol_world_settings settings;
    gambol_default_world_settings(&settings);
    gambol_named_conventions("unreal", &settings.conventions);
    gambol_create_world(&settings, &world);  // Every call on it now takes and gives centimetres, with Z up.

    gambol_character_settings start;
    gambol_character hero = 0;
    gambol_pose pose;
    gambol_default_character_settings(world, &start);
    gambol_create_moveset("plain", &start.moveset);
    gambol_add_character(world, &start, &hero);
    for (int tick = 0; tick < 30; ++tick) gambol_step(world);
    if (gambol_get_pose(world, hero, &pose) != GAMBOL_OK) return 1;
    gambol_destroy_moveset(start.moveset);
    gambol_destroy_world(world);

    // Half a second at 20 m/s^2 is 2.5 m.
    printf("the feet are at z = %.1f\n", pose.position.z);
    return pose.position.z > -251 && pose.position.z < -249 ? 0 : 1;
}

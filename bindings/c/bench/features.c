// Times each feature as a game calls it, at a usual size and at ten times that. JavaScript and Python time
// the same scenes, so these figures show what they add.
//
//     features [SECONDS]
#include <gambol/gambol.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { usual_triangles = 20000, most_things = 1000, most_snapshot_bytes = 1 << 20 };

#define MUST(call)                                    \
    do {                                              \
        if ((call) == GAMBOL_OK) break;               \
        fprintf(stderr, "%s\n", gambol_last_error()); \
        exit(1);                                      \
    } while (0)

/// What a feature's preparation leaves for its operation.
static struct {
    uint32_t size, tick;
    double tick_seconds;
    gambol_world world;
    gambol_moveset moveset;
    gambol_mesh slab;
    gambol_triangles hills;
    gambol_character crowd[most_things];
    uint64_t things[most_things];
} scene;

/// In rows of 32, 3 m apart.
static gambol_vec3 place_of(uint32_t number, double height) {
    const uint32_t row = number / 32 % 32;
    return (gambol_vec3){3.0 * (number % 32) - 48, height, 3.0 * row - 48};
}

/// A stick that goes round, and so keeps a character near its start.
static gambol_vec2 next_stick(void) {
    ++scene.tick;
    return (gambol_vec2){sin(scene.tick / 20.0), cos(scene.tick / 20.0)};
}

// ---- Building

/// Ripples of up to 0.3 m, on a square 200 m wide.
static void make_hills(uint32_t triangles) {
    enum { most_points = 10 * usual_triangles };
    static float positions[3 * most_points];
    static uint32_t indices[3 * most_points];
    const uint32_t side = (uint32_t)lround(sqrt(triangles / 2.0)), row = side + 1;
    const uint32_t corners[] = {0, row, 1, row, row + 1, 1};
    for (size_t point = 0; point < (size_t)row * row; ++point) {
        const size_t line = point / row;
        const double x = 200.0 * (double)(point % row) / side - 100, z = 200.0 * (double)line / side - 100;
        positions[3 * point] = (float)x;
        positions[3 * point + 1] = (float)(0.3 * sin(x / 2) * sin(z / 2));
        positions[3 * point + 2] = (float)z;
    }
    for (uint32_t at = 0; at < 6 * side * side; ++at) indices[at] = at / 6 + at / 6 / side + corners[at % 6];
    scene.hills = (gambol_triangles){positions, 3 * row * row, indices, 6 * side * side, NULL, 0};
}

static void renew_world(void) {
    MUST(gambol_destroy_world(scene.world));
    MUST(gambol_create_world(NULL, &scene.world));
}

static gambol_body add_body(gambol_mesh mesh, gambol_vec3 position) {
    gambol_body_settings settings;
    gambol_body body = 0;
    MUST(gambol_default_body_settings(scene.world, &settings));
    settings.mesh = mesh;
    settings.position = position;
    MUST(gambol_add_body(scene.world, &settings, &body));
    return body;
}

static void add_crowd(uint32_t count) {
    gambol_character_settings settings;
    MUST(gambol_default_character_settings(scene.world, &settings));
    settings.moveset = scene.moveset;
    for (uint32_t at = 0; at < count; ++at) {
        settings.position = place_of(at, 0.5);
        MUST(gambol_add_character(scene.world, &settings, &scene.crowd[at]));
    }
}

static void load_a_mesh(void) {
    gambol_mesh mesh = 0;
    renew_world();
    MUST(gambol_create_mesh(scene.world, &scene.hills, &mesh));
    add_body(mesh, (gambol_vec3){0, 0, 0});
    MUST(gambol_destroy_mesh(mesh));
}

static void on_hills(uint32_t characters) {
    make_hills(usual_triangles);
    load_a_mesh();
    add_crowd(characters);
    MUST(gambol_get_rate(scene.world, &scene.tick_seconds));
    scene.tick_seconds = 1 / scene.tick_seconds;
}

static void add_coins(void) {
    gambol_object_settings coin;
    MUST(gambol_default_object_settings(&coin));
    coin.type = "coin";
    for (uint32_t at = 0; at < scene.size; ++at) {
        coin.position = place_of(at, 0.5);
        MUST(gambol_add_object(scene.world, &coin, &scene.things[at]));
    }
}

// ---- Preparations

static void with_hills_in_memory(void) { make_hills(scene.size); }
static void with_a_crowd(void) { on_hills(scene.size); }
static void with_nobody(void) { on_hills(0); }

static void with_cameras(void) {
    with_a_crowd();
    for (uint32_t at = 0; at < scene.size; ++at)
        MUST(gambol_add_camera(scene.world, scene.crowd[at], &scene.things[at]));
}

static void with_platforms(void) {
    on_hills(1);
    for (uint32_t at = 0; at < scene.size; ++at) scene.things[at] = add_body(scene.slab, place_of(at, 8));
}

static void with_fields(void) {
    gambol_field_settings field;
    on_hills(1);
    MUST(gambol_default_field_settings(scene.world, &field));
    field.shape = GAMBOL_FIELD_POINT;
    field.has_range = true;
    field.range = 1;
    for (uint32_t at = 0; at < scene.size; ++at)
        MUST(gambol_add_field(scene.world, &field, &scene.things[at]));
}

static void with_objects(void) {
    on_hills(1);
    add_coins();
}

/// Each character takes a coin.
static void with_events(void) {
    MUST(gambol_moveset_add(scene.moveset, "interactions"));
    with_a_crowd();
    add_coins();
    MUST(gambol_step(scene.world));
}

static void find_slabs(void* context, const gambol_box* box, gambol_sink sink) {
    static gambol_host_body slabs[most_things];
    (void)context, (void)box;
    for (uint32_t at = 0; at < scene.size && slabs[scene.size - 1].layers == 0; ++at) {
        MUST(gambol_default_host_body(&slabs[at]));
        slabs[at].index = at;
        slabs[at].bounds = (gambol_box){{-50, 0, -50}, {50, 0, 50}};
        slabs[at].pose.position.y = -(double)at;
    }
    MUST(gambol_give_bodies(sink, slabs, scene.size));
}

static void find_face(void* context, uint32_t index, uint32_t generation, const gambol_box* box,
                      gambol_sink sink) {
    const gambol_host_triangle face = {{-50, 0, -50, 0, 0, 50, 50, 0, -50}, 0};
    (void)context, (void)index, (void)generation, (void)box;
    MUST(gambol_give_triangles(sink, &face, 1));
}

/// A character on one of the host's slabs, all of which are near enough to be given.
static void with_a_host(void) {
    gambol_world_settings settings;
    MUST(gambol_default_world_settings(&settings));
    settings.host.find_bodies = find_slabs;
    settings.host.find_triangles = find_face;
    MUST(gambol_destroy_world(scene.world));
    MUST(gambol_create_world(&settings, &scene.world));
    add_crowd(1);
    MUST(gambol_teleport(scene.world, scene.crowd[0], &(gambol_vec3){0, 0, 0}, NULL));
}

// ---- Operations

static void step(void) { MUST(gambol_step(scene.world)); }

static void tune_a_preset(void) {
    gambol_moveset tuned = 0;
    MUST(gambol_create_moveset("modern", &tuned));
    MUST(gambol_moveset_set(tuned, "run.speed", 5));
    MUST(gambol_moveset_check(tuned));
    MUST(gambol_destroy_moveset(tuned));
}

static void add_characters(void) {
    renew_world();
    add_crowd(scene.size);
}

static void add_bodies(void) {
    renew_world();
    for (uint32_t at = 0; at < scene.size; ++at) add_body(scene.slab, place_of(at, 0));
}

static void load_a_level(void) {
    gambol_level level = 0;
    renew_world();
    MUST(gambol_load_level("coins", &level));
    MUST(gambol_add_level(scene.world, level, NULL));
    MUST(gambol_destroy_level(level));
}

static void read_events(void) {
    static gambol_event events[most_things];
    uint32_t count = 0;
    MUST(gambol_get_events(scene.world, events, most_things, &count));
}

/// All that a game with one character asks on each frame.
static void frame(void) {
    gambol_input input = {.move = next_stick()};
    gambol_pose pose;
    gambol_view view;
    gambol_animation_state animation;
    input.buttons = scene.tick % 90 < 10 ? GAMBOL_JUMP : 0;
    MUST(gambol_set_input(scene.world, scene.crowd[0], &input));
    MUST(gambol_advance(scene.world, scene.tick_seconds, NULL, NULL));
    MUST(gambol_get_pose(scene.world, scene.crowd[0], &pose));
    MUST(gambol_get_view(scene.world, scene.things[0], &view));
    MUST(gambol_get_animation(scene.world, scene.crowd[0], &animation));
    read_events();
}

static void step_a_crowd(void) {
    static gambol_vec2 sticks[most_things];
    static gambol_vec3 positions[most_things];
    const gambol_vec2 stick = next_stick();
    for (uint32_t at = 0; at < scene.size; ++at) sticks[at] = stick;
    MUST(gambol_set_sticks(scene.world, scene.crowd, sticks, NULL, scene.size));
    step();
    MUST(gambol_get_positions(scene.world, scene.crowd, positions, NULL, scene.size));
}

/// Bobs each thing above the character, and steps.
static void move_all(gambol_result (*move)(gambol_world, uint64_t, const gambol_pose*)) {
    const double height = 8 + next_stick().x;
    for (uint32_t at = 0; at < scene.size; ++at)
        MUST(move(scene.world, scene.things[at], &(gambol_pose){place_of(at, height), {0, 0, 0, 1}}));
    step();
}

static gambol_result move_field(gambol_world world, gambol_field field, const gambol_pose* pose) {
    return gambol_move_field(world, field, pose, 1);
}

static gambol_result move_object(gambol_world world, gambol_object object, const gambol_pose* pose) {
    return gambol_move_object(world, object, pose, NULL);
}

static void move_platforms(void) { move_all(gambol_move_body); }
static void move_fields(void) { move_all(move_field); }
static void move_objects(void) { move_all(move_object); }

static void view_cameras(void) {
    gambol_view view;
    step();
    for (uint32_t at = 0; at < scene.size; ++at) MUST(gambol_get_view(scene.world, scene.things[at], &view));
}

static void cast_a_ray(void) {
    const gambol_cast cast = {place_of(0, 5), place_of(0, -5), 0, GAMBOL_ALL_LAYERS, true, true};
    gambol_hit hit;
    MUST(gambol_find_hit(scene.world, &cast, &hit));
}

static void cast_rays(void) {
    static gambol_vec3 from[most_things], to[most_things];
    static double distances[most_things];
    for (uint32_t at = 0; at < scene.size; ++at) from[at] = place_of(at, 5), to[at] = place_of(at, -5);
    MUST(gambol_cast_rays(scene.world, from, to, GAMBOL_ALL_LAYERS, distances, scene.size));
}

static void save_and_restore(void) {
    static uint8_t snapshot[most_snapshot_bytes];
    uint32_t size = 0;
    MUST(gambol_save(scene.world, snapshot, sizeof snapshot, &size));
    MUST(gambol_restore(scene.world, snapshot, size));
}

// ---- Timing

typedef struct Feature {
    const char *name, *preset;
    void (*prepare)(void), (*operation)(void);
    uint32_t size;  ///< The usual one, if it has any.
    const char* of;
} Feature;

static const Feature features[] = {
    {"make_a_world", "modern", NULL, renew_world, 0, NULL},
    {"tune_a_preset", "modern", NULL, tune_a_preset, 0, NULL},
    {"add_characters", "modern", NULL, add_characters, 100, "characters"},
    {"add_bodies", "modern", NULL, add_bodies, 100, "bodies"},
    {"load_a_mesh", "modern", with_hills_in_memory, load_a_mesh, usual_triangles, "triangles"},
    {"load_a_level", "modern", NULL, load_a_level, 0, NULL},
    {"frame_of_plain", "plain", with_cameras, frame, 0, NULL},
    {"frame_of_modern", "modern", with_cameras, frame, 0, NULL},
    {"frame_of_odyssey", "odyssey", with_cameras, frame, 0, NULL},
    {"frame_of_galaxy", "galaxy", with_cameras, frame, 0, NULL},
    {"frame_of_sm64", "sm64", with_cameras, frame, 0, NULL},
    {"frame_of_sonic3", "sonic3", with_cameras, frame, 0, NULL},
    {"frame_of_momentum", "momentum", with_cameras, frame, 0, NULL},
    {"frame_of_arena", "arena", with_cameras, frame, 0, NULL},
    {"step_a_crowd", "modern", with_a_crowd, step_a_crowd, 100, "characters"},
    {"move_platforms", "modern", with_platforms, move_platforms, 100, "platforms"},
    {"move_fields", "galaxy", with_fields, move_fields, 100, "fields"},
    {"move_objects", "sm64", with_objects, move_objects, 100, "objects"},
    {"read_events", "plain", with_events, read_events, 100, "events"},
    {"view_cameras", "modern", with_cameras, view_cameras, 10, "cameras"},
    {"cast_a_ray", "modern", with_nobody, cast_a_ray, 0, NULL},
    {"cast_rays", "modern", with_nobody, cast_rays, 100, "rays"},
    {"save_and_restore", "modern", with_a_crowd, save_and_restore, 100, "characters"},
    {"step_among_host_bodies", "modern", with_a_host, step, 10, "bodies"},
};

static double processor_nanoseconds(void) { return 1e9 * (double)clock() / CLOCKS_PER_SEC; }

/// Prints the mean time of as many runs as fill the seconds.
static void report(const Feature* feature, uint32_t size, double seconds) {
    scene.size = size;
    scene.tick = 0;
    MUST(gambol_create_moveset(feature->preset, &scene.moveset));
    if (feature->prepare != NULL) feature->prepare();
    feature->operation();

    const double start = processor_nanoseconds();
    double spent = 0;
    uint32_t runs = 0;
    do {
        for (uint32_t more = 1 + runs / 4; more > 0; --more, ++runs) feature->operation();
        spent = processor_nanoseconds() - start;
    } while (spent < 1e9 * seconds);
    printf("feature=%s", feature->name);
    if (feature->size > 0) printf(" size=%u of=%s", (unsigned)size, feature->of);
    printf(" ns=%.1f\n", spent / runs);
    MUST(gambol_destroy_moveset(scene.moveset));
}

int main(int count, char** arguments) {
    const double seconds = count > 1 ? strtod(arguments[1], NULL) : 0.1;
    MUST(gambol_create_moveset("modern", &scene.moveset));
    renew_world();
    add_crowd(1);
    step();
    printf("feature=start_up ns=%.0f\n", processor_nanoseconds());

    MUST(gambol_create_box(0, &(gambol_vec3){2, 0.5, 2}, &scene.slab));
    for (const Feature* feature = features; feature < features + sizeof features / sizeof *features;
         ++feature) {
        report(feature, feature->size > 0 ? feature->size : 1, seconds);
        if (feature->size > 0) report(feature, 10 * feature->size, seconds);
    }
    return 0;
}

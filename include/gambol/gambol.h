// gambol's C API: the character, controls and camera of a platformer, for any language. C99.
//
// - Errors. A call that can fail returns a gambol_result, and gambol_last_error() then says why.
// - Handles are 64-bit numbers, and 0 is none. A stale one, or one of the wrong kind, is refused. What
//   gambol_create_* and gambol_load_* give is yours to destroy. What gambol_add_* gives goes with its world.
// - Structs. Fill one with its gambol_default_* call, or else with zeros. `has_x` says whether `x` counts.
//   No call keeps a pointer that it was given, other than a callback and its context.
// - Lists. A call that ends in (items[], capacity, *count) always sets the count. Without an array it only
//   counts, and with one that is too small it writes nothing. The count of text includes its closing zero.
// - Text is UTF-8. In a struct, null is the same as empty. Text from gambol is never null, and lasts for
//   good unless its comment says otherwise.
// - Space. Places, lengths, speeds and facings are in the world's gambol_conventions. Comments here use
//   gambol's own: metres, +Y up and +Z forward. A call that needs a world only for its conventions takes 0
//   for gambol's own. Angles are degrees, and times are seconds. Properties are always in SI units.
// - Threads. Any thread may call. Calls that only read a thing may overlap; any other overlap is refused.
//
// The C++ header of each topic says more. Bindings are generated from this file: see bindings/generate.
#ifndef GAMBOL_GAMBOL_H
#define GAMBOL_GAMBOL_H

// NOLINTBEGIN(modernize-*, readability-identifier-naming, performance-enum-size, cppcoreguidelines-*)
#include <stdbool.h>
#include <stdint.h>

#if defined(_WIN32) && defined(GAMBOL_C_EXPORTS)
#define GAMBOL_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define GAMBOL_API __attribute__((visibility("default")))
#else
#define GAMBOL_API
#endif

// Marks a pointer that may be null.
#define GAMBOL_OPTIONAL

#ifdef __cplusplus
extern "C" {
#endif

// ---- Versions and errors

#define GAMBOL_VERSION_MAJOR 0
#define GAMBOL_VERSION_MINOR 2
#define GAMBOL_VERSION_PATCH 1

typedef int32_t gambol_result;
enum {
    GAMBOL_OK,
    GAMBOL_INVALID,      ///< An argument, a file or a host's answer was refused.
    GAMBOL_STALE,        ///< A handle names nothing, or a thing of another kind.
    GAMBOL_BUSY,         ///< The thing is in use: by the call that is calling you back, or by another thread.
    GAMBOL_TOO_SMALL,    ///< The array cannot hold the list.
    GAMBOL_UNSUPPORTED,  ///< The library is of another version, or was built without gambol::io.
    GAMBOL_NO_MEMORY,    ///< A world that was being changed can then only be destroyed.
};

/// Why this thread's last failed call failed. It lasts until the next one fails.
GAMBOL_API const char* gambol_last_error(void);
/// The library's "major.minor.patch".
GAMBOL_API const char* gambol_version(void);
/// Call it first, with GAMBOL_VERSION_MAJOR and GAMBOL_VERSION_MINOR. It refuses a header that does not fit.
GAMBOL_API gambol_result gambol_check_version(uint32_t major, uint32_t minor);
/// Whether the library can read levels, mesh files and preset files.
GAMBOL_API bool gambol_has_io(void);

// ---- Handles

typedef uint64_t gambol_world;
typedef uint64_t gambol_mesh;
typedef uint64_t gambol_moveset;
typedef uint64_t gambol_module;
typedef uint64_t gambol_controls;
typedef uint64_t gambol_level;

// These belong to one world. Worlds that are built by the same calls give the same ones.
typedef uint64_t gambol_body;
typedef uint64_t gambol_zone;
typedef uint64_t gambol_field;
typedef uint64_t gambol_object;
typedef uint64_t gambol_character;
typedef uint64_t gambol_camera;
typedef uint64_t gambol_camera_volume;

// These last for one callback, on its own thread.
typedef uint64_t gambol_sink;
typedef uint64_t gambol_actor;

// ---- Space

typedef struct gambol_vec2 {
    double x, y;
} gambol_vec2;

typedef struct gambol_vec3 {
    double x, y, z;
} gambol_vec3;

/// A unit quaternion.
typedef struct gambol_quat {
    double x, y, z, w;
} gambol_quat;

typedef struct gambol_pose {
    gambol_vec3 position;
    gambol_quat rotation;
} gambol_pose;

typedef struct gambol_box {
    gambol_vec3 low, high;
} gambol_box;

typedef int32_t gambol_axis;
enum {
    GAMBOL_AXIS_PLUS_X,
    GAMBOL_AXIS_MINUS_X,
    GAMBOL_AXIS_PLUS_Y,
    GAMBOL_AXIS_MINUS_Y,
    GAMBOL_AXIS_PLUS_Z,
    GAMBOL_AXIS_MINUS_Z,
};

/// The host's axes and its unit of length.
typedef struct gambol_conventions {
    gambol_axis up;
    gambol_axis forward;  ///< Where a facing of 0 points.
    bool left_handed;
    double unit;  ///< Metres in one of the host's units.
} gambol_conventions;

/// "gambol", "unity", "unreal", "blender", "godot", or "pixels": x right and y down, 32 to a metre.
GAMBOL_API gambol_result gambol_named_conventions(const char* name, gambol_conventions* conventions);

// ---- Labels and layers

#define GAMBOL_LEVEL_LAYER 0x1U
#define GAMBOL_CHARACTER_LAYER 0x2U
/// The two ways through a track that crosses itself.
#define GAMBOL_FIRST_PATH_LAYER 0x40000000U
#define GAMBOL_SECOND_PATH_LAYER 0x80000000U
#define GAMBOL_ALL_LAYERS 0xFFFFFFFFU

/// How a floor grips, or that it burns.
typedef int32_t gambol_surface;
enum {
    GAMBOL_SURFACE_UNLABELLED,
    GAMBOL_SURFACE_NORMAL,
    GAMBOL_SURFACE_NOT_SLIPPERY,
    GAMBOL_SURFACE_SLIPPERY,
    GAMBOL_SURFACE_VERY_SLIPPERY,
    GAMBOL_SURFACE_LAVA,
};

/// What a face is, besides its shape. All zeros is the default.
typedef struct gambol_label {
    gambol_surface surface;
    bool one_way;      ///< Blocks only feet that arrive from above.
    bool see_through;  ///< Cameras look through it.
    uint32_t tag;      ///< The host's own.
} gambol_label;

// ---- A physics engine's world as the source of collision

#define GAMBOL_MOST_HOST_BODIES 1048576

/// Peers that are to agree must give their bodies the same indices and generations.
typedef struct gambol_host_body {
    uint32_t index;       ///< Below GAMBOL_MOST_HOST_BODIES. Memory grows with the highest, so reuse them.
    uint32_t generation;  ///< Tells apart bodies that have had the same index. 31 bits count.
    gambol_pose pose;
    gambol_box bounds;  ///< Of its triangles, in its own space.
    uint32_t stamp;     ///< Must change when its triangles do.
    uint32_t layers;
    gambol_label label;    ///< Fills in what a face's own label leaves at its default.
    bool has_face_labels;  ///< The host's `label` is asked only if so.
    double mass;           ///< In kg, if characters can push it.
    gambol_vec3 conveyor;
    double bounce;
} gambol_host_body;

typedef struct gambol_host_triangle {
    float corners[9];  ///< In its body's space: x, y, z of each, wound as a mesh's are.
    uint32_t face;     ///< The host's own number for it. Reports give it back.
} gambol_host_triangle;

/// Gives gambol_give_bodies those whose bounds meet a box of the world.
typedef void (*gambol_find_bodies)(void* context, const gambol_box* box, gambol_sink sink);
/// Gives gambol_give_triangles those of a body that meet a box of its own space; none if it has gone. Their
/// figures must not depend on the box. It may be called from within gambol_give_bodies.
typedef void (*gambol_find_triangles)(void* context, uint32_t index, uint32_t generation,
                                      const gambol_box* box, gambol_sink sink);
/// `label` starts as the default.
typedef void (*gambol_find_label)(void* context, uint32_t index, uint32_t generation, uint32_t face,
                                  gambol_label* label);
/// After a tick, a character gives a body that has a mass this impulse, in kg units a second, at this point.
typedef void (*gambol_push_body)(void* context, uint32_t index, uint32_t generation, const gambol_vec3* point,
                                 const gambol_vec3* impulse);

/// All null for none. The last two may be null. All but `push` come from any thread on which ticks run, and
/// none may call the world. An answer may hold more than was asked for, but no item twice.
typedef struct gambol_host {
    void* context;
    gambol_find_bodies find_bodies;
    gambol_find_triangles find_triangles;
    gambol_find_label label;
    gambol_push_body push;
} gambol_host;

GAMBOL_API gambol_result gambol_default_host_body(gambol_host_body* body);
/// An answer may come in any order, and in any number of pieces.
GAMBOL_API gambol_result gambol_give_bodies(gambol_sink sink, const gambol_host_body bodies[],
                                            uint32_t count);
GAMBOL_API gambol_result gambol_give_triangles(gambol_sink sink, const gambol_host_triangle triangles[],
                                               uint32_t count);
/// What stands for a body of the host's in reports, hits and events.
GAMBOL_API gambol_result gambol_body_of_host(uint32_t index, uint32_t generation, gambol_body* body);
/// Whether a body is the host's, and if so, which.
GAMBOL_API gambol_result gambol_host_of_body(gambol_world world, gambol_body body, bool* hosted,
                                             uint32_t* index, uint32_t* generation);

// ---- Worlds

typedef void (*gambol_task)(void* job, uint32_t index);
/// Calls `task(job, index)` once for each index below `count`, on any threads, and returns when all are done.
typedef void (*gambol_parallel_for)(void* context, uint32_t count, gambol_task task, void* job);

typedef struct gambol_world_settings {
    double rate;           ///< Ticks a second; 0 takes the first character's.
    double longest_frame;  ///< gambol_advance drops the part of a frame beyond this.
    gambol_conventions conventions;
    gambol_host host;
    gambol_parallel_for parallel_for;  ///< Null runs every character on the calling thread.
    void* parallel_context;
    const char* instruction_set;  ///< Null for the best. For tests and benchmarks.
} gambol_world_settings;

GAMBOL_API gambol_result gambol_default_world_settings(gambol_world_settings* settings);
GAMBOL_API gambol_result gambol_create_world(GAMBOL_OPTIONAL const gambol_world_settings* settings,
                                             gambol_world* world);
/// Like every gambol_destroy_*, it does nothing with 0.
GAMBOL_API gambol_result gambol_destroy_world(gambol_world world);
/// Subtracts `offset` from every position, to keep a large world's numbers small.
GAMBOL_API gambol_result gambol_shift_origin(gambol_world world, const gambol_vec3* offset);
/// For C++ that links the same build of gambol::gambol: the gambol::World, in gambol's own conventions.
GAMBOL_API gambol_result gambol_native_world(gambol_world world, void** native);

// ---- Meshes. One serves any number of bodies and worlds, and may be destroyed while they use it.

typedef struct gambol_triangles {
    const float* positions;  ///< x, y, z for each vertex.
    uint32_t position_count;
    /// Three for each triangle (a, b, c), such that (b - a) x (c - a) points out.
    const uint32_t* indices;
    uint32_t index_count;
    const gambol_label* labels;  ///< None, or one for each triangle.
    uint32_t label_count;
} gambol_triangles;

/// Sample (i, j) is `heights[j * columns + i]`, at i spacings along one level axis and j along the next.
typedef struct gambol_heights {
    const float* heights;
    uint32_t height_count;
    uint32_t columns;
    double spacing;
    const gambol_label* labels;  ///< None, or one for each cell. Cell (i, j) is number j * (columns - 1) + i.
    uint32_t label_count;
    const uint32_t* holes;  ///< The cells that are left open.
    uint32_t hole_count;
} gambol_heights;

/// A line or a polygon of a 2D level. Its points are on the two axes other than forward.
typedef struct gambol_outline {
    const gambol_vec2* points;
    uint32_t point_count;
    bool closed;  ///< A closed one is a solid. An open one's front is on top, if it runs toward +X.
    gambol_label label;
} gambol_outline;

typedef struct gambol_face {
    gambol_vec3 a, b, c;
    gambol_label label;
} gambol_face;

GAMBOL_API gambol_result gambol_create_mesh(gambol_world world, const gambol_triangles* triangles,
                                            gambol_mesh* mesh);
GAMBOL_API gambol_result gambol_create_height_field(gambol_world world, const gambol_heights* heights,
                                                    gambol_mesh* mesh);
/// Draws the outlines out along forward, by half of `depth` each way. 0 is the usual depth.
GAMBOL_API gambol_result gambol_create_extrusion(gambol_world world, const gambol_outline outlines[],
                                                 uint32_t count, double depth, gambol_mesh* mesh);
/// Shapes are centred on the origin, and round about up. `size` is the whole size.
GAMBOL_API gambol_result gambol_create_box(gambol_world world, const gambol_vec3* size, gambol_mesh* mesh);
GAMBOL_API gambol_result gambol_create_sphere(gambol_world world, double radius, gambol_mesh* mesh);
GAMBOL_API gambol_result gambol_create_cylinder(gambol_world world, double radius, double height,
                                                gambol_mesh* mesh);
GAMBOL_API gambol_result gambol_create_cone(gambol_world world, double radius, double height,
                                            gambol_mesh* mesh);
/// `radius` is to the middle of the tube, and `tube` is the tube's own radius.
GAMBOL_API gambol_result gambol_create_torus(gambol_world world, double radius, double tube,
                                             gambol_mesh* mesh);
/// `opening` is the radius of a hole in its top, or 0.
GAMBOL_API gambol_result gambol_create_hollow_sphere(gambol_world world, double radius, double thickness,
                                                     double opening, gambol_mesh* mesh);
/// The seed moves each corner of a ball in or out, by up to `lumpiness` times the radius.
GAMBOL_API gambol_result gambol_create_rock(gambol_world world, double radius, uint32_t seed,
                                            double lumpiness, gambol_mesh* mesh);
GAMBOL_API gambol_result gambol_destroy_mesh(gambol_mesh mesh);
GAMBOL_API gambol_result gambol_mesh_bounds(gambol_world world, gambol_mesh mesh, gambol_box* bounds);
/// In the order in which hits and reports number them, which is not the order given.
GAMBOL_API gambol_result gambol_mesh_faces(gambol_world world, gambol_mesh mesh,
                                           GAMBOL_OPTIONAL gambol_face faces[], uint32_t capacity,
                                           uint32_t* count);

// ---- Bodies and platforms

/// How values go from one keyframe to the next, as glTF defines it.
typedef int32_t gambol_interpolation;
enum {
    GAMBOL_INTERPOLATION_STEP,
    GAMBOL_INTERPOLATION_LINEAR,
    GAMBOL_INTERPOLATION_CUBIC,  ///< Three values for each time: the rate before, the value, the rate after.
};

/// A keyframed motion, in the space of the body's own position and rotation.
typedef struct gambol_track {
    gambol_interpolation position_interpolation, rotation_interpolation;
    const double* position_times;
    uint32_t position_time_count;
    const gambol_vec3* positions;
    uint32_t position_count;
    const double* rotation_times;
    uint32_t rotation_time_count;
    const gambol_quat* rotations;
    uint32_t rotation_count;
    double duration;  ///< 0 is to the last keyframe.
    bool loops;
} gambol_track;

typedef struct gambol_orbit {
    gambol_vec3 centre, axis;
    double period;
    bool turns;  ///< The body keeps one side toward the centre.
} gambol_orbit;

/// Motion that follows from the world's clock, and so rolls back by itself. The parts add up.
typedef struct gambol_platform {
    gambol_vec3 travel;  ///< It goes out by this much and back, at constant speed, once in each period.
    double period;
    double spin;  ///< Degrees a second about its own up, toward increasing facing.
    bool has_orbit;
    gambol_orbit orbit;
    bool has_track;
    gambol_track track;
} gambol_platform;

/// The motion of another platform, which takes a body along: a planet's, for its moon.
typedef struct gambol_mount {
    gambol_pose pose;
    gambol_platform platform;
} gambol_mount;

typedef struct gambol_body_settings {
    gambol_mesh mesh;
    gambol_vec3 position;
    gambol_quat rotation;
    uint32_t layers;
    gambol_label label;  ///< Fills in what a face's own label leaves at its default.
    gambol_platform platform;
    const gambol_mount* mounts;  ///< Each is taken along by the next.
    uint32_t mount_count;
    bool planet;           ///< Its surface pulls characters that have `surface_gravity`.
    gambol_vec3 conveyor;  ///< The velocity of its surface, in its own space.
    double bounce;         ///< The speed at which it throws off whatever stands on it.
} gambol_body_settings;

GAMBOL_API gambol_result gambol_default_platform(gambol_world world, gambol_platform* platform);
GAMBOL_API gambol_result gambol_default_body_settings(gambol_world world, gambol_body_settings* settings);
GAMBOL_API gambol_result gambol_add_body(gambol_world world, const gambol_body_settings* settings,
                                         gambol_body* body);
GAMBOL_API gambol_result gambol_remove_body(gambol_world world, gambol_body body);
/// Moves it there by the end of the next advance or step, carrying and pushing characters.
GAMBOL_API gambol_result gambol_move_body(gambol_world world, gambol_body body, const gambol_pose* pose);
/// Puts it there at once. It carries and sweeps nothing.
GAMBOL_API gambol_result gambol_teleport_body(gambol_world world, gambol_body body, const gambol_pose* pose);
GAMBOL_API gambol_result gambol_set_body_layers(gambol_world world, gambol_body body, uint32_t layers);
/// Where to draw it: between the last two ticks after an advance, and at the last one after a step.
GAMBOL_API gambol_result gambol_get_body_pose(gambol_world world, gambol_body body, gambol_pose* pose);

// ---- Casts

/// A ray, or a moving sphere if it has a radius.
typedef struct gambol_cast {
    gambol_vec3 from, to;
    double radius;
    uint32_t layers;
    bool hits_one_way, hits_see_through;
} gambol_cast;

typedef struct gambol_hit {
    bool found;  ///< Without it, the rest is zeros.
    bool back;   ///< The face was met from behind.
    uint32_t face;
    double distance;  ///< How far the ray, or the sphere's centre, got.
    gambol_vec3 point;
    gambol_vec3 normal;  ///< Toward the side that the cast came from.
    gambol_body body;
    gambol_label label;
} gambol_hit;

GAMBOL_API gambol_result gambol_default_cast(gambol_cast* cast);
/// Against the bodies as they stand after the last tick. Characters are not hit.
GAMBOL_API gambol_result gambol_find_hit(gambol_world world, const gambol_cast* cast, gambol_hit* hit);

// ---- Zones

typedef int32_t gambol_zone_kind;
enum {
    GAMBOL_ZONE_WATER,
    GAMBOL_ZONE_LADDER,      ///< A box, climbed along its +Y. Its +Z points at the climber.
    GAMBOL_ZONE_LAUNCH_PAD,  ///< Throws a character along its +Y, and on to a target.
    GAMBOL_ZONE_PATH,        ///< Holds a curve, along which the `plane` module keeps a character.
};

typedef int32_t gambol_zone_shape;
enum {
    GAMBOL_ZONE_SHAPE_BOX,
    GAMBOL_ZONE_SHAPE_SPHERE,
};

typedef struct gambol_zone_settings {
    gambol_zone_kind kind;
    gambol_zone_shape shape;
    gambol_vec3 position;  ///< Its centre. In the carrier's space, if it has one, as the rotation is.
    gambol_quat rotation;
    gambol_vec3 size;     ///< A box's whole size.
    double radius;        ///< A sphere's.
    gambol_body carrier;  ///< A body that it moves and turns with.
    uint32_t tag;         ///< The host's own.
    gambol_vec3 current;  ///< Water's velocity, in the zone's own space.
    gambol_vec3 target;   ///< Where a launch pad puts the feet: in the space of any `target_body`.
    gambol_body target_body;
    bool has_target_up, has_arc_height, has_flight_time;
    gambol_vec3 target_up;
    double arc_height, flight_time;
    const gambol_vec3* points;  ///< A path's, in the zone's own space, from left to right.
    uint32_t point_count;
} gambol_zone_settings;

GAMBOL_API gambol_result gambol_default_zone_settings(gambol_world world, gambol_zone_settings* settings);
GAMBOL_API gambol_result gambol_add_zone(gambol_world world, const gambol_zone_settings* settings,
                                         gambol_zone* zone);
GAMBOL_API gambol_result gambol_remove_zone(gambol_world world, gambol_zone zone);
/// Puts it there at once: in its carrier's space, if it has one. No snapshot undoes this.
GAMBOL_API gambol_result gambol_move_zone(gambol_world world, gambol_zone zone, const gambol_pose* pose);
GAMBOL_API gambol_result gambol_get_zone_pose(gambol_world world, gambol_zone zone, gambol_pose* pose);

// ---- Gravity

/// Each is in the field's own space, about its +Y. The comments name the settings that it reads.
typedef int32_t gambol_field_shape;
enum {
    GAMBOL_FIELD_PARALLEL,           ///< Along -Y, within `range` of its centre. base_distance.
    GAMBOL_FIELD_PARALLEL_BOX,       ///< size, base_distance, measured_axis.
    GAMBOL_FIELD_PARALLEL_CYLINDER,  ///< From its base up. radius, height, base_distance.
    GAMBOL_FIELD_POINT,
    GAMBOL_FIELD_SEGMENT,  ///< height, bottom_cap, top_cap, sector.
    GAMBOL_FIELD_DISK,     ///< radius, both_sides, outer_edge, sector.
    GAMBOL_FIELD_TORUS,    ///< radius, width, both_sides and the two edges.
    GAMBOL_FIELD_CUBE,     ///< size, faces.
    GAMBOL_FIELD_CONE,     ///< radius, height, bottom_cap, cut.
    GAMBOL_FIELD_WIRE,     ///< points.
};

typedef struct gambol_field_settings {
    gambol_field_shape shape;
    gambol_vec3 position;  ///< In the carrier's space, if it has one, as the rotation is.
    gambol_quat rotation;
    double scale;  ///< Multiplies every length below.
    gambol_body carrier;
    bool has_range;
    double range;      ///< It applies up to this far beyond `offset`; with none, everywhere.
    double offset;     ///< Usually the planet's radius.
    int32_t priority;  ///< Only the highest that applies at a point counts. Equals blend.
    bool inverse, active;
    bool light;           ///< Things fall in it at 4/7 of their terminal speed.
    uint32_t categories;  ///< A bit for each kind of thing that it is meant for.
    uint32_t owner;       ///< The host's own number for what makes it, which can then ignore it.
    double radius, height;
    gambol_vec3 size;
    double width;          ///< Of the ring, inward from `radius`.
    double cut;            ///< The share of the cone's height that is taken off its tip.
    double sector;         ///< Degrees that it applies in, from its forward toward its left.
    double base_distance;  ///< How far away a parallel field counts as being, when it blends.
    bool has_measured_axis;
    int32_t measured_axis;  ///< 0, 1 or 2: the distance from the box's middle along it is added to that.
    bool bottom_cap, top_cap, both_sides, inner_edge, outer_edge;
    bool faces[6];  ///< -X, +X, -Y, +Y, -Z, +Z.
    const gambol_vec3* points;
    uint32_t point_count;
} gambol_field_settings;

/// What pulls hardest: a field, or a connected piece of a body. All zeros is none.
typedef struct gambol_planet {
    gambol_body body;
    gambol_field field;
    uint32_t piece;
} gambol_planet;

/// Which sources of gravity a thing feels.
typedef struct gambol_gravity_query {
    uint32_t categories;
    uint32_t ignored_owner;  ///< 0 ignores none.
    bool surfaces;           ///< Whether planets' surfaces pull too.
    uint32_t layers;         ///< Of those planets.
} gambol_gravity_query;

typedef struct gambol_pull {
    gambol_vec3 direction;  ///< Unit, and down. Zero where nothing pulls.
    gambol_planet planet;
    bool light;
} gambol_pull;

/// A ball that falls, bounces and comes to rest on the level. It is the host's own, to keep and to roll back.
typedef struct gambol_loose_body {
    gambol_vec3 position, velocity;
    double radius, gravity, terminal_speed;
    double drag;    ///< The share of its speed across up that a second takes.
    double bounce;  ///< The share of its speed into a face with which it leaves.
    double grip;    ///< The share of its speed along a face that each bounce takes.
    gambol_gravity_query feels;
    gambol_vec3 up;
    gambol_planet planet;
    gambol_body resting_on;
    gambol_vec3 resting_at;  ///< In that body's space.
} gambol_loose_body;

GAMBOL_API gambol_result gambol_default_field_settings(gambol_world world, gambol_field_settings* settings);
GAMBOL_API gambol_result gambol_default_gravity_query(gambol_gravity_query* query);
GAMBOL_API gambol_result gambol_default_loose_body(gambol_world world, gambol_loose_body* body);
GAMBOL_API gambol_result gambol_add_field(gambol_world world, const gambol_field_settings* settings,
                                          gambol_field* field);
GAMBOL_API gambol_result gambol_remove_field(gambol_world world, gambol_field field);
GAMBOL_API gambol_result gambol_move_field(gambol_world world, gambol_field field, const gambol_pose* pose,
                                           double scale);
GAMBOL_API gambol_result gambol_enable_field(gambol_world world, gambol_field field, bool active);
GAMBOL_API gambol_result gambol_get_field_pose(gambol_world world, gambol_field field, gambol_pose* pose);
/// Ordinary gravity pulls wherever no field does.
GAMBOL_API gambol_result gambol_set_ordinary_gravity(gambol_world world, bool on);
GAMBOL_API gambol_result gambol_gravity_at(gambol_world world, const gambol_vec3* point,
                                           GAMBOL_OPTIONAL const gambol_gravity_query* query,
                                           gambol_pull* pull);
/// Reads `body`, and moves it on by this long.
GAMBOL_API gambol_result gambol_move_loose(gambol_world world, gambol_loose_body* body, double seconds,
                                           GAMBOL_OPTIONAL bool* hit);

// ---- Objects: coins, enemies, poles, signs and the rest of what a character touches

typedef uint32_t gambol_powers;
enum {
    GAMBOL_POWER_WING_CAP = 1,
    GAMBOL_POWER_METAL_CAP = 2,
    GAMBOL_POWER_VANISH_CAP = 4,
    GAMBOL_POWER_UNDERWATER = 8,
    GAMBOL_POWER_SPEED_SHOES = 16,
    GAMBOL_POWER_SUPER = 32,
    GAMBOL_POWER_SHIELD = 64,
    GAMBOL_POWER_FIRE_SHIELD = 128,
    GAMBOL_POWER_LIGHTNING_SHIELD = 256,
    GAMBOL_POWER_BUBBLE_SHIELD = 512,
};

/// What sets an object apart from others of its type.
typedef uint32_t gambol_object_traits;
enum {
    GAMBOL_OBJECT_NO_EXIT = 1,
    GAMBOL_OBJECT_GRAND = 2,
    GAMBOL_OBJECT_KEY = 4,
    GAMBOL_OBJECT_TELEPORTER = 8,
    GAMBOL_OBJECT_OPENS_ANYWAY = 16,
    GAMBOL_OBJECT_SWALLOWS = 32,
    GAMBOL_OBJECT_TWIRL = 64,
    GAMBOL_OBJECT_BIG_KNOCK_BACK = 128,
    GAMBOL_OBJECT_KICKABLE = 256,
    GAMBOL_OBJECT_GRABBER = 512,
    GAMBOL_OBJECT_UNGRABBABLE = 1024,
    GAMBOL_OBJECT_BOSS = 2048,
    GAMBOL_OBJECT_SIGN = 4096,
    GAMBOL_OBJECT_SPEAKER = 8192,
    GAMBOL_OBJECT_GROUNDED_ONLY = 16384,
    GAMBOL_OBJECT_SCATTERED = 32768,
};

/// What is left out is its type's.
typedef struct gambol_object_settings {
    const char* type;
    const char* name;      ///< For saved games. Without one, it is known by its type and its place.
    gambol_vec3 position;  ///< In the carrier's space, if it has one, as the rotation is.
    gambol_quat rotation;
    gambol_body carrier;
    bool has_radius, has_height, has_hurt_radius, has_hurt_height, has_down, has_box, has_value, has_target;
    double radius, height;            ///< Of the cylinder that is touched.
    double hurt_radius, hurt_height;  ///< Of the one that hurts.
    double down;                      ///< How far below the position both start.
    double scale;                     ///< Multiplies those five.
    gambol_vec3 box;                  ///< A volume's whole size, in place of the cylinder.
    int32_t value;                    ///< Coins, wedges of damage, or the number of a star, key or dialog.
    gambol_object_traits traits;
    gambol_powers power;  ///< A cap's or a power-up's.
    uint32_t tag;         ///< The host's own.
    bool automatic;       ///< It needs no host: a coin vanishes, an enemy is defeated, a dialog closes.
    gambol_body body;     ///< For an automatic block or door, the solid that goes with it.
    gambol_vec3 target;   ///< For an automatic warp, where it puts the feet.
} gambol_object_settings;

typedef struct gambol_object_report {
    const char* type;
    const char* name;
    gambol_pose pose;  ///< For drawing.
    double radius, height, hurt_radius, hurt_height, down;
    gambol_vec3 box;  ///< One of no size is none.
    gambol_body carrier, body;
    int32_t value;
    gambol_object_traits traits;
    gambol_powers power;
    uint32_t tag;
    bool automatic, marked, held, has_target;
    gambol_vec3 target;
} gambol_object_report;

GAMBOL_API gambol_result gambol_list_object_types(GAMBOL_OPTIONAL const char* names[], uint32_t capacity,
                                                  uint32_t* count);
GAMBOL_API gambol_result gambol_default_object_settings(gambol_object_settings* settings);
GAMBOL_API gambol_result gambol_add_object(gambol_world world, const gambol_object_settings* settings,
                                           gambol_object* object);
GAMBOL_API gambol_result gambol_remove_object(gambol_world world, gambol_object object);
/// Puts it there at once: in its carrier's space, if it has one. Only a bully's velocity is read.
GAMBOL_API gambol_result gambol_move_object(gambol_world world, gambol_object object, const gambol_pose* pose,
                                            GAMBOL_OPTIONAL const gambol_vec3* velocity);
/// Lets it be met again, after it was taken, attacked or entered, or has hit.
GAMBOL_API gambol_result gambol_clear_mark(gambol_world world, gambol_object object);
GAMBOL_API gambol_result gambol_get_object_report(gambol_world world, gambol_object object,
                                                  gambol_object_report* report);
GAMBOL_API gambol_result gambol_list_objects(gambol_world world, GAMBOL_OPTIONAL gambol_object objects[],
                                             uint32_t capacity, uint32_t* count);

// ---- Movesets

/// What a state is like. Rules that span movesets read only these.
typedef uint32_t gambol_traits;
enum {
    GAMBOL_TRAIT_AIRBORNE = 1,
    GAMBOL_TRAIT_ATTACKING = 2,
    GAMBOL_TRAIT_INTANGIBLE = 4,
    GAMBOL_TRAIT_RESTING = 8,
    GAMBOL_TRAIT_GROUND_OR_AIR = 16,  ///< Landing and leaving the ground do not end it.
    GAMBOL_TRAIT_FLYING = 32,
    GAMBOL_TRAIT_INVULNERABLE = 64,
    GAMBOL_TRAIT_HANDS_FULL = 128,
    GAMBOL_TRAIT_POUNDING = 256,
    GAMBOL_TRAIT_RAMMING = 512,
    GAMBOL_TRAIT_SUBMERGED = 1024,
    GAMBOL_TRAIT_DUCKING = 2048,
    GAMBOL_TRAIT_STRIKING = 4096,
    GAMBOL_TRAIT_WALKING = 8192,
};

/// What a state looks like, for a game that has no clip of its own for it.
typedef int32_t gambol_animation;
enum {
    GAMBOL_ANIMATION_IDLE,
    GAMBOL_ANIMATION_RUN,
    GAMBOL_ANIMATION_CROUCH,
    GAMBOL_ANIMATION_SLIDE,
    GAMBOL_ANIMATION_RISE,
    GAMBOL_ANIMATION_FALL,
    GAMBOL_ANIMATION_LAND,
    GAMBOL_ANIMATION_ROLL,
    GAMBOL_ANIMATION_DIVE,
    GAMBOL_ANIMATION_HANG,
    GAMBOL_ANIMATION_SWIM,
    GAMBOL_ANIMATION_FLY,
    GAMBOL_ANIMATION_SKID,
    GAMBOL_ANIMATION_FLIP,
    GAMBOL_ANIMATION_BACKFLIP,
    GAMBOL_ANIMATION_SIDE_FLIP,
    GAMBOL_ANIMATION_SPIN,
    GAMBOL_ANIMATION_LEAP,
    GAMBOL_ANIMATION_WALL_SLIDE,
    GAMBOL_ANIMATION_POUND,
    GAMBOL_ANIMATION_TOSS,
    GAMBOL_ANIMATION_CLIMB,
    GAMBOL_ANIMATION_GLIDE,
    GAMBOL_ANIMATION_DASH,
    GAMBOL_ANIMATION_LADDER,
    GAMBOL_ANIMATION_HURT,
    GAMBOL_ANIMATION_PUNCH,
    GAMBOL_ANIMATION_KICK,
    GAMBOL_ANIMATION_SWEEP,
    GAMBOL_ANIMATION_CRAWL,
    GAMBOL_ANIMATION_SEAT_SLIDE,
    GAMBOL_ANIMATION_BELLY_SLIDE,
    GAMBOL_ANIMATION_GET_UP,
    GAMBOL_ANIMATION_KNOCKED_DOWN,
    GAMBOL_ANIMATION_POLE,
    GAMBOL_ANIMATION_HANDSTAND,
    GAMBOL_ANIMATION_CHEER,
};

typedef int32_t gambol_property_kind;
enum {
    GAMBOL_PROPERTY_NUMBER,
    GAMBOL_PROPERTY_FLAG,
    GAMBOL_PROPERTY_CHOICE,
    GAMBOL_PROPERTY_BUTTON,
    GAMBOL_PROPERTY_STATES,  ///< A list of states' names.
    GAMBOL_PROPERTY_PARTS,   ///< A list of a module's like parts. Each has properties of its own.
};

/// What a number measures.
typedef int32_t gambol_unit;
enum {
    GAMBOL_UNIT_NONE,
    GAMBOL_UNIT_LENGTH,
    GAMBOL_UNIT_TIME,
    GAMBOL_UNIT_SPEED,
    GAMBOL_UNIT_ACCELERATION,
    GAMBOL_UNIT_ANGLE,
    GAMBOL_UNIT_TURN_RATE,
};

typedef struct gambol_module_info {
    const char* name;
    const char* summary;
    const char* family;
} gambol_module_info;

typedef struct gambol_property_info {
    const char* module;
    const char* name;     ///< "module.property", as gambol_moveset_set takes it.
    const char* meaning;  ///< A sentence on what the player feels.
    const char* symbol;   ///< Of the unit that the numbers below are in, such as "m/s".
    const char* choices;  ///< A choice's names, with commas between them.
    gambol_property_kind kind;
    gambol_unit unit;
    double value;    ///< As from gambol_moveset_get.
    double initial;  ///< The module's own default.
    double lowest, highest;
} gambol_property_info;

typedef struct gambol_state_info {
    const char* module;
    const char* name;
    const char* button;  ///< The one that triggers it, if any does.
    int32_t priority;
    gambol_traits traits;
    gambol_animation animation;
} gambol_state_info;

/// The clock and the ruler that a moveset was made for.
typedef struct gambol_scale {
    double rate;
    bool pinned;         ///< It refuses any other rate.
    double length_unit;  ///< Metres in one of the copied game's own units.
} gambol_scale;

GAMBOL_API gambol_result gambol_list_presets(GAMBOL_OPTIONAL const char* names[], uint32_t capacity,
                                             uint32_t* count);
/// The built-in ones.
GAMBOL_API gambol_result gambol_list_modules(GAMBOL_OPTIONAL gambol_module_info modules[], uint32_t capacity,
                                             uint32_t* count);
/// From a built-in preset, or with only the `motor` module. Characters keep a copy, which edits leave alone.
GAMBOL_API gambol_result gambol_create_moveset(GAMBOL_OPTIONAL const char* preset, gambol_moveset* moveset);
GAMBOL_API gambol_result gambol_copy_moveset(gambol_moveset moveset, gambol_moveset* copy);
GAMBOL_API gambol_result gambol_destroy_moveset(gambol_moveset moveset);
/// Adds a built-in module with its defaults, and any that it needs.
GAMBOL_API gambol_result gambol_moveset_add(gambol_moveset moveset, const char* module);
GAMBOL_API gambol_result gambol_moveset_add_custom(gambol_moveset moveset, gambol_module module);
GAMBOL_API gambol_result gambol_moveset_remove(gambol_moveset moveset, const char* module);
/// `property` is "module.property".
GAMBOL_API gambol_result gambol_moveset_set(gambol_moveset moveset, const char* property, double value);
/// From "20", "20 m/s^2", "true", a choice, a button's name, or a list such as "jump, fall".
GAMBOL_API gambol_result gambol_moveset_set_text(gambol_moveset moveset, const char* property,
                                                 const char* value);
/// A number, 0 or 1 for a flag, the index of a choice or a button, or the length of a list.
GAMBOL_API gambol_result gambol_moveset_get(gambol_moveset moveset, const char* property, double* value);
GAMBOL_API gambol_result gambol_moveset_get_text(gambol_moveset moveset, const char* property,
                                                 GAMBOL_OPTIONAL char text[], uint32_t capacity,
                                                 uint32_t* count);
GAMBOL_API gambol_result gambol_moveset_set_scale(gambol_moveset moveset, const gambol_scale* scale);
GAMBOL_API gambol_result gambol_moveset_get_scale(gambol_moveset moveset, gambol_scale* scale);
/// Refuses a list of modules that cannot work, naming both sides.
GAMBOL_API gambol_result gambol_moveset_check(gambol_moveset moveset);
GAMBOL_API gambol_result gambol_moveset_modules(gambol_moveset moveset,
                                                GAMBOL_OPTIONAL gambol_module_info modules[],
                                                uint32_t capacity, uint32_t* count);
GAMBOL_API gambol_result gambol_moveset_properties(gambol_moveset moveset,
                                                   GAMBOL_OPTIONAL gambol_property_info properties[],
                                                   uint32_t capacity, uint32_t* count);
GAMBOL_API gambol_result gambol_moveset_states(gambol_moveset moveset,
                                               GAMBOL_OPTIONAL gambol_state_info states[], uint32_t capacity,
                                               uint32_t* count);
/// In the order of their indices: jump, crouch, action, then the modules' own.
GAMBOL_API gambol_result gambol_moveset_buttons(gambol_moveset moveset, GAMBOL_OPTIONAL const char* names[],
                                                uint32_t capacity, uint32_t* count);
/// The button's index. Its bit among held buttons is 1 << index.
GAMBOL_API gambol_result gambol_moveset_button(gambol_moveset moveset, const char* name, uint32_t* index);

// ---- Characters

#define GAMBOL_MOST_BUTTONS 16
/// The bits of the three buttons that every moveset has.
#define GAMBOL_JUMP 0x1U
#define GAMBOL_CROUCH 0x2U
#define GAMBOL_ACTION 0x4U

typedef struct gambol_character_settings {
    gambol_moveset moveset;
    gambol_vec3 position;  ///< The feet.
    double facing;
    gambol_vec3 velocity, up;
    const char* state;  ///< Taken as already entered. With none, it stands or falls.
    uint32_t layers;
    uint32_t collides_with;  ///< Add GAMBOL_CHARACTER_LAYER, and characters collide.
    gambol_powers powers;
} gambol_character_settings;

typedef struct gambol_input {
    gambol_vec2 move;  ///< The stick, along the two level axes of the reference frame, in x, y, z order.
    gambol_vec2 look;  ///< The camera's stick: x turns the view to the right, and y tilts it up.
    gambol_vec2 turn;  ///< Likewise, in degrees, as from a mouse. It does not hold: calls add up.
    double view_heading, view_pitch;  ///< Where the camera looks: a facing, and degrees above the horizon.
    uint32_t buttons;                 ///< Those that are held, a bit each.
    bool recentre;                    ///< A press swings the camera behind the character.
} gambol_input;

/// Where a character is after the last tick.
typedef struct gambol_motion {
    gambol_vec3 position;
    gambol_vec3 velocity;  ///< A platform's included.
    double facing;         ///< In the reference frame.
    bool grounded;
} gambol_motion;

/// A face that the body stands on or touches.
typedef struct gambol_touch {
    gambol_vec3 normal;
    gambol_body body;
    uint32_t face;
    gambol_label label;
} gambol_touch;

/// All that a game reads about a character after the last tick.
typedef struct gambol_report {
    gambol_vec3 position, velocity;
    double facing;
    bool grounded, crushed, stuck;
    gambol_quat frame;    ///< The reference frame: the world's axes, carried as up changes.
    gambol_vec3 up;       ///< The body's.
    gambol_touch ground;  ///< Meaningful while grounded.
    double height;
    const char* state;
    int32_t state_ticks;
    gambol_traits traits;
    gambol_animation animation;
    gambol_powers powers;
    gambol_planet planet;
} gambol_report;

/// What a game needs to animate a character and give it sounds.
typedef struct gambol_animation_state {
    const char* state;
    gambol_animation animation;
    bool grounded;
    double seconds;   ///< Since the state began.
    double progress;  ///< From 0 to 1: how far through its clip the state is.
    double ground_speed;
    double run_share;  ///< That speed, as a share of the speed at full stick.
    double vertical_speed;
    double turn_rate;      ///< Of the facing, in degrees a second.
    gambol_vec2 lean;      ///< Degrees into the acceleration: x to the body's right, and y forward.
    double stride_phase;   ///< From 0 up to 1. The left foot comes down at 0 and the right at 0.5.
    double stride_length;  ///< How far the body goes in one whole phase.
    double height;
    double scale;          ///< Its `motor.scale`.
    gambol_label surface;  ///< Of the ground that it stands on, or else of that below it.
    bool has_ground_distance;
    double ground_distance;
} gambol_animation_state;

GAMBOL_API gambol_result gambol_default_character_settings(gambol_world world,
                                                           gambol_character_settings* settings);
GAMBOL_API gambol_result gambol_default_input(gambol_input* input);
GAMBOL_API gambol_result gambol_add_character(gambol_world world, const gambol_character_settings* settings,
                                              gambol_character* character);
GAMBOL_API gambol_result gambol_remove_character(gambol_world world, gambol_character character);
/// Holds until the next call. A button that goes down and up between two ticks counts for one tick.
GAMBOL_API gambol_result gambol_set_input(gambol_world world, gambol_character character,
                                          const gambol_input* input);
/// Says that it has touched something of the host's: "stomp" for an enemy under its feet, "cap" for its cap.
GAMBOL_API gambol_result gambol_report_touch(gambol_world world, gambol_character character,
                                             const char* touch);
GAMBOL_API gambol_result gambol_get_motion(gambol_world world, gambol_character character,
                                           gambol_motion* motion);
GAMBOL_API gambol_result gambol_get_report(gambol_world world, gambol_character character,
                                           gambol_report* report);
/// Where to draw it. The rotation takes up to the body's up, and forward to its facing.
GAMBOL_API gambol_result gambol_get_pose(gambol_world world, gambol_character character, gambol_pose* pose);
GAMBOL_API gambol_result gambol_get_animation(gambol_world world, gambol_character character,
                                              gambol_animation_state* animation);
/// Fills `path` with its next ticks, and leaves the world as it was. After `inputs` run out, the last holds.
GAMBOL_API gambol_result gambol_predict(gambol_world world, gambol_character character,
                                        GAMBOL_OPTIONAL const gambol_input inputs[], uint32_t input_count,
                                        gambol_motion path[], uint32_t path_count);

// ---- The host steps in

/// Stops it and puts it there, with no frame drawn in between.
GAMBOL_API gambol_result gambol_teleport(gambol_world world, gambol_character character,
                                         const gambol_vec3* position, GAMBOL_OPTIONAL const double* facing);
GAMBOL_API gambol_result gambol_launch(gambol_world world, gambol_character character,
                                       const gambol_vec3* velocity);
/// Launches it, and ignores the input for a time.
GAMBOL_API gambol_result gambol_knock_back(gambol_world world, gambol_character character,
                                           const gambol_vec3* velocity, double seconds);
/// Enters a state at the start of the next tick, whatever its priority.
GAMBOL_API gambol_result gambol_force_state(gambol_world world, gambol_character character,
                                            const char* state);
GAMBOL_API gambol_result gambol_lock_input(gambol_world world, gambol_character character, bool locked);
/// Steers toward a point at this share of the stick, until the "arrived" event. No point ends it.
GAMBOL_API gambol_result gambol_walk_to(gambol_world world, gambol_character character,
                                        GAMBOL_OPTIONAL const gambol_vec3* point, double stick);
/// Moves it by this much of its own space during the next advance or step, in place of its state.
GAMBOL_API gambol_result gambol_add_root_motion(gambol_world world, gambol_character character,
                                                const gambol_vec3* displacement, double turn);
GAMBOL_API gambol_result gambol_enable_module(gambol_world world, gambol_character character,
                                              const char* module, bool enabled);
/// Multiplies a number for this character alone, within its range. 1 ends it.
GAMBOL_API gambol_result gambol_scale_property(gambol_world world, gambol_character character,
                                               const char* property, double factor);
/// Keeps the motion, and also the state and memory if only the tuning differs.
GAMBOL_API gambol_result gambol_set_moveset(gambol_world world, gambol_character character,
                                            gambol_moveset moveset);
/// Turns its ordinary gravity.
GAMBOL_API gambol_result gambol_set_up(gambol_world world, gambol_character character, const gambol_vec3* up);
/// Sets the powers that it holds for good.
GAMBOL_API gambol_result gambol_grant(gambol_world world, gambol_character character, gambol_powers powers);
GAMBOL_API gambol_result gambol_set_field_filter(gambol_world world, gambol_character character,
                                                 uint32_t categories, uint32_t ignored_owner);
GAMBOL_API gambol_result gambol_set_layers(gambol_world world, gambol_character character, uint32_t layers,
                                           uint32_t collides_with);

// ---- Batches. Every array has `count` items. A batch stops at the first item that is refused, and names it.

GAMBOL_API gambol_result gambol_set_inputs(gambol_world world, const gambol_character characters[],
                                           const gambol_input inputs[], uint32_t count);
/// The default input, with only `move` and `buttons` set.
GAMBOL_API gambol_result gambol_set_sticks(gambol_world world, const gambol_character characters[],
                                           const gambol_vec2 sticks[],
                                           GAMBOL_OPTIONAL const uint32_t buttons[], uint32_t count);
GAMBOL_API gambol_result gambol_get_motions(gambol_world world, const gambol_character characters[],
                                            gambol_motion motions[], uint32_t count);
/// The part of each motion that most callers read, in arrays of its own.
GAMBOL_API gambol_result gambol_get_positions(gambol_world world, const gambol_character characters[],
                                              gambol_vec3 positions[], GAMBOL_OPTIONAL bool grounded[],
                                              uint32_t count);
GAMBOL_API gambol_result gambol_get_poses(gambol_world world, const gambol_character characters[],
                                          gambol_pose poses[], uint32_t count);
GAMBOL_API gambol_result gambol_teleport_all(gambol_world world, const gambol_character characters[],
                                             const gambol_vec3 positions[],
                                             GAMBOL_OPTIONAL const double facings[], uint32_t count);
GAMBOL_API gambol_result gambol_find_hits(gambol_world world, const gambol_cast casts[], gambol_hit hits[],
                                          uint32_t count);
/// How far each ray gets, or infinity where it meets nothing.
GAMBOL_API gambol_result gambol_cast_rays(gambol_world world, const gambol_vec3 from[],
                                          const gambol_vec3 to[], uint32_t layers, double distances[],
                                          uint32_t count);

// ---- Health and progress. These need the `health` module.

#define GAMBOL_WEDGE_HEALTH 256

typedef struct gambol_vitals {
    int32_t health;  ///< GAMBOL_WEDGE_HEALTH to a wedge. Below one wedge, the character is dead.
    int32_t coins, stars;
    gambol_powers powers;
    double cap_seconds;  ///< Left of the powers that caps gave.
    bool dead, invulnerable, bare_headed, in_dialog;
    bool visible, cap_visible;  ///< For drawing: they flicker.
    gambol_object held;
} gambol_vitals;

typedef int32_t gambol_progress_kind;
enum {
    GAMBOL_PROGRESS_CHECKPOINT,  ///< By name.
    GAMBOL_PROGRESS_HEALTH,
    GAMBOL_PROGRESS_COINS,
    GAMBOL_PROGRESS_STARS,
    GAMBOL_PROGRESS_KEY,        ///< One for each key, with its number.
    GAMBOL_PROGRESS_MODULE,     ///< One for each module, by name, with 1 if it is switched on.
    GAMBOL_PROGRESS_COLLECTED,  ///< One for each of the level's objects that is gone, by name.
};

/// One line of a saved game.
typedef struct gambol_progress_item {
    gambol_progress_kind kind;
    int32_t value;
    const char* name;
} gambol_progress_item;

GAMBOL_API gambol_result gambol_get_vitals(gambol_world world, gambol_character character,
                                           gambol_vitals* vitals);
/// By wedges: less than 0 hurts.
GAMBOL_API gambol_result gambol_heal(gambol_world world, gambol_character character, double wedges);
GAMBOL_API gambol_result gambol_close_dialog(gambol_world world, gambol_character character);
/// Brings it back to its last checkpoint, or its start, with full health.
GAMBOL_API gambol_result gambol_respawn(gambol_world world, gambol_character character);
GAMBOL_API gambol_result gambol_get_progress(gambol_world world, gambol_character character,
                                             GAMBOL_OPTIONAL gambol_progress_item items[], uint32_t capacity,
                                             uint32_t* count);
/// `unknown` says of each item whether it was passed over, as this world or moveset lacks its name.
GAMBOL_API gambol_result gambol_set_progress(gambol_world world, gambol_character character,
                                             const gambol_progress_item items[],
                                             GAMBOL_OPTIONAL bool unknown[], uint32_t count);

// ---- The cap, for the `cap_throw` and `cap_bounce` modules

typedef int32_t gambol_cap_phase;
enum {
    GAMBOL_CAP_WORN,
    GAMBOL_CAP_LEAVING,
    GAMBOL_CAP_HOVERING,
    GAMBOL_CAP_RETURNING,
};

/// It is the host's own, to keep and to roll back.
typedef struct gambol_cap {
    double reach;       ///< How far it flies, unless the level stops it.
    double out_time;    ///< How long that takes.
    double hover_time;  ///< How long it then waits.
    double held_time;   ///< The same, while it is held out.
    double return_speed, touch_distance;
    gambol_cap_phase phase;
    bool touched;    ///< The character met it on the last move: report the touch "cap".
    double seconds;  ///< Since the throw.
    gambol_vec3 position, ahead, up;
} gambol_cap;

GAMBOL_API gambol_result gambol_default_cap(gambol_world world, gambol_cap* cap);
/// To call after each tick. It reads `cap`, and moves it on.
GAMBOL_API gambol_result gambol_move_cap(gambol_world world, gambol_character character, gambol_cap* cap,
                                         bool held);

// ---- Cameras

typedef int32_t gambol_rig;
enum {
    GAMBOL_RIG_FOLLOW,
    GAMBOL_RIG_SIDE_ON,
    GAMBOL_RIG_FIXED,
    GAMBOL_RIG_FIRST_PERSON,
};

typedef struct gambol_shot {
    gambol_vec3 position, forward, up;
    double field_of_view;  ///< Vertical.
} gambol_shot;

typedef struct gambol_view {
    gambol_vec3 position, forward, up;
    double field_of_view;      ///< Vertical.
    double near_plane;         ///< Up to this far out, the near plane's corners are clear of the level.
    gambol_vec3 pivot;         ///< The point of the subject that is kept in sight.
    gambol_vec3 reference_up;  ///< What the picture is level against.
    double fade;               ///< From 0 to 1: how far to hide the subject, for being too near.
    gambol_quat shake;         ///< Turn `forward` and `up` by this for the picture, and for nothing else.
    gambol_rig rig;
    uint32_t cuts;       ///< Changes with every cut.
    uint32_t handovers;  ///< Changes when a blend to another rig or heading begins.
} gambol_view;

/// Something to follow that is not a gambol character.
typedef struct gambol_subject {
    gambol_vec3 position;  ///< Its lowest point.
    gambol_vec3 velocity, ahead, up;
    double height;  ///< The camera's distances are in this unit.
    bool grounded;
    uint32_t layers;  ///< Those that stop the camera.
} gambol_subject;

/// A property of the `camera` module, without the module's name, and its value as text.
typedef struct gambol_camera_change {
    const char* property;
    const char* value;
} gambol_camera_change;

/// A box that changes the properties of any camera whose subject is in it.
typedef struct gambol_camera_volume_settings {
    gambol_vec3 size, position;
    gambol_quat rotation;
    int32_t priority;
    double blend;  ///< How long the change takes. 0 is a cut.
    const gambol_camera_change* changes;
    uint32_t change_count;
    bool has_eye;
    gambol_vec3 eye;  ///< Where the fixed rig stands.
} gambol_camera_volume_settings;

GAMBOL_API gambol_result gambol_default_shot(gambol_world world, gambol_shot* shot);
GAMBOL_API gambol_result gambol_default_view(gambol_world world, gambol_view* view);
GAMBOL_API gambol_result gambol_default_subject(gambol_world world, gambol_subject* subject);
GAMBOL_API gambol_result gambol_default_camera_volume_settings(gambol_camera_volume_settings* settings);
/// It follows the character, and takes its settings from the moveset and its input from the character's.
GAMBOL_API gambol_result gambol_add_camera(gambol_world world, gambol_character character,
                                           gambol_camera* camera);
/// Of `settings`, which may be 0, only the `camera` module is read.
GAMBOL_API gambol_result gambol_add_subject_camera(gambol_world world, const gambol_subject* subject,
                                                   gambol_moveset settings, gambol_camera* camera);
GAMBOL_API gambol_result gambol_remove_camera(gambol_world world, gambol_camera camera);
GAMBOL_API gambol_result gambol_follow_character(gambol_world world, gambol_camera camera,
                                                 gambol_character character);
/// Says where the subject is by the end of the next advance or step. Call it for every frame.
GAMBOL_API gambol_result gambol_follow_subject(gambol_world world, gambol_camera camera,
                                               const gambol_subject* subject);
/// For a camera that follows no character. It reads look, turn and recentre.
GAMBOL_API gambol_result gambol_set_camera_input(gambol_world world, gambol_camera camera,
                                                 const gambol_input* input);
/// For a camera that follows no character.
GAMBOL_API gambol_result gambol_set_camera_moveset(gambol_world world, gambol_camera camera,
                                                   gambol_moveset settings);
/// Blends to the host's own shot, and holds it. No shot blends back. 0 seconds is a cut.
GAMBOL_API gambol_result gambol_direct_camera(gambol_world world, gambol_camera camera,
                                              GAMBOL_OPTIONAL const gambol_shot* shot, double seconds);
/// Settles it behind its subject at once.
GAMBOL_API gambol_result gambol_cut_camera(gambol_world world, gambol_camera camera);
/// Adds to a shake that dies away by itself. 1 is the strongest.
GAMBOL_API gambol_result gambol_shake_camera(gambol_world world, gambol_camera camera, double strength);
GAMBOL_API gambol_result gambol_get_view(gambol_world world, gambol_camera camera, gambol_view* view);
GAMBOL_API gambol_result gambol_add_camera_volume(gambol_world world,
                                                  const gambol_camera_volume_settings* settings,
                                                  gambol_camera_volume* volume);
GAMBOL_API gambol_result gambol_remove_camera_volume(gambol_world world, gambol_camera_volume volume);

// ---- Controls: from a pad, keys and a mouse to the input of a tick

/// The keys that stand in for the stick.
typedef int32_t gambol_move_key;
enum {
    GAMBOL_KEY_FORWARD,
    GAMBOL_KEY_BACK,
    GAMBOL_KEY_LEFT,
    GAMBOL_KEY_RIGHT,
};

/// They take the moveset's `controls` module, and the world's conventions and its rate, which its first
/// character may set. Either may be 0.
GAMBOL_API gambol_result gambol_create_controls(gambol_world world, gambol_moveset moveset,
                                                gambol_controls* controls);
GAMBOL_API gambol_result gambol_destroy_controls(gambol_controls controls);
/// The same, keeping what is held.
GAMBOL_API gambol_result gambol_controls_retune(gambol_controls controls, gambol_world world,
                                                gambol_moveset moveset);
/// As from the pad: x to the right and y away from the player, from -1 to 1.
GAMBOL_API gambol_result gambol_controls_set_stick(gambol_controls controls, double x, double y);
GAMBOL_API gambol_result gambol_controls_set_look(gambol_controls controls, double x, double y);
GAMBOL_API gambol_result gambol_controls_set_key(gambol_controls controls, gambol_move_key key, bool down);
/// By its index. Every press gets a tick of its own, however short it was.
GAMBOL_API gambol_result gambol_controls_set_button(gambol_controls controls, uint32_t button, bool down);
/// In counts or pixels: x to the right and y up. Calls add up.
GAMBOL_API gambol_result gambol_controls_move_mouse(gambol_controls controls, double x, double y);
GAMBOL_API gambol_result gambol_controls_recentre(gambol_controls controls);
/// Lets go of everything: for a window that has lost the focus.
GAMBOL_API gambol_result gambol_controls_release(gambol_controls controls);
/// The input for the next `seconds`: a tick's length in a tick hook, or else the frame's. `frame` is the
/// character's reference frame.
GAMBOL_API gambol_result gambol_controls_next(gambol_controls controls, const gambol_view* view,
                                              GAMBOL_OPTIONAL const gambol_quat* frame, double seconds,
                                              gambol_input* input);
/// Takes the next input, as seen from the camera, and gives it to the character.
GAMBOL_API gambol_result gambol_controls_drive(gambol_controls controls, gambol_world world,
                                               gambol_character character, gambol_camera camera,
                                               double seconds);

// ---- The loop

/// It may call the world, but not to advance, step, restore or destroy it.
typedef void (*gambol_tick_hook)(void* context, gambol_world world);

/// Either hook may be null.
typedef struct gambol_tick_hooks {
    void* context;
    gambol_tick_hook before, after;
} gambol_tick_hooks;

typedef struct gambol_event {
    const char* name;    ///< Such as "jumped": <gambol/event.hpp> lists them, with what each value means.
    const char* detail;  ///< Which sound, music or kind of attack.
    gambol_character character;
    uint64_t tick;
    gambol_vec3 position;   ///< The feet.
    gambol_vec3 direction;  ///< The normal of what was hit, if anything was.
    double value;
    gambol_planet from, to;  ///< Of a change of planet.
    gambol_object object;    ///< The one that it is about, if any.
    gambol_body body;        ///< Likewise.
} gambol_event;

/// Runs the ticks that are due after a frame of this length, and says how many. Like gambol_step, it
/// fails after running them if the host gave a bad answer.
GAMBOL_API gambol_result gambol_advance(gambol_world world, double frame_seconds,
                                        GAMBOL_OPTIONAL const gambol_tick_hooks* hooks,
                                        GAMBOL_OPTIONAL uint32_t* ticks);
/// Runs one tick.
GAMBOL_API gambol_result gambol_step(gambol_world world);
/// Runs one tick of one character, while the clock and the bodies stand still.
GAMBOL_API gambol_result gambol_step_alone(gambol_world world, gambol_character character);
/// Those of the last advance or step, by tick and then by character.
GAMBOL_API gambol_result gambol_get_events(gambol_world world, GAMBOL_OPTIONAL gambol_event events[],
                                           uint32_t capacity, uint32_t* count);
GAMBOL_API gambol_result gambol_get_tick(gambol_world world, uint64_t* tick);
GAMBOL_API gambol_result gambol_get_rate(gambol_world world, double* rate);

// ---- Snapshots. They are for one version of gambol and one list of modules, in any conventions.

/// The clock, every character and camera, and the bodies, fields and objects that have changed. Like a
/// change, saving overlaps no other call.
GAMBOL_API gambol_result gambol_save(gambol_world world, GAMBOL_OPTIONAL uint8_t bytes[], uint32_t capacity,
                                     uint32_t* count);
/// The world must hold the same characters and moving bodies. A refused snapshot changes nothing.
GAMBOL_API gambol_result gambol_restore(gambol_world world, const uint8_t bytes[], uint32_t count);
GAMBOL_API gambol_result gambol_save_character(gambol_world world, gambol_character character,
                                               GAMBOL_OPTIONAL uint8_t bytes[], uint32_t capacity,
                                               uint32_t* count);
GAMBOL_API gambol_result gambol_restore_character(gambol_world world, gambol_character character,
                                                  const uint8_t bytes[], uint32_t count);
/// Of everything that a snapshot holds. Equal on every platform for equal inputs.
GAMBOL_API gambol_result gambol_get_hash(gambol_world world, uint64_t* hash);
/// Names the first field in which the world differs from a snapshot. The text is empty if none does.
GAMBOL_API gambol_result gambol_get_difference(gambol_world world, const uint8_t bytes[], uint32_t byte_count,
                                               GAMBOL_OPTIONAL char text[], uint32_t capacity,
                                               uint32_t* count);

// ---- Modules of your own. They work in the character's local frame: metres, with +Y up.

#define GAMBOL_MOST_CUSTOM_PROPERTIES 64
#define GAMBOL_MOST_CUSTOM_STATES 16

/// Whether a state can start.
typedef int32_t gambol_answer;
enum {
    GAMBOL_ANSWER_NO,
    GAMBOL_ANSWER_NOT_YET,  ///< The press of its trigger stays in the buffer.
    GAMBOL_ANSWER_YES,
};

/// `properties` has the module's own, in the order declared, as gambol_moveset_get gives them and at the
/// character's scale. `memory` is the character's own, 8-byte aligned and part of its snapshots. A hook runs
/// on any thread on which ticks do, must keep nothing elsewhere, and cannot call the world.
typedef void (*gambol_hook)(void* context, gambol_actor actor, const double* properties, void* memory);
/// It can only read the actor.
typedef gambol_answer (*gambol_question)(void* context, gambol_actor actor, const double* properties,
                                         const void* memory);

typedef struct gambol_property_settings {
    const char* name;
    const char* meaning;
    /// A choice's names, with commas between them; or the button that a button property starts bound to.
    const char* choices;
    gambol_property_kind kind;  ///< A number, a flag, a choice or a button.
    gambol_unit unit;
    double initial;
    double lowest, highest;  ///< Of a number.
} gambol_property_settings;

typedef struct gambol_state_settings {
    const char* name;
    /// One of the module's button properties. With one, the state is asked only while that is pressed.
    const char* trigger;
    int32_t priority;  ///< It can interrupt states of this or lower. The air's is 0, and the ground's 10.
    bool has_running_priority;
    int32_t running_priority;  ///< What it takes to interrupt it once it runs.
    gambol_traits traits;
    gambol_animation animation;
    gambol_question can_start;  ///< Null for a state that is only handed over to.
    gambol_hook run;
    gambol_hook enter, leave;  ///< These may be null.
    void* context;             ///< For its hooks, in place of the module's, unless it is null.
} gambol_state_settings;

/// Here and in the two structs above, all zeros is the default.
typedef struct gambol_module_settings {
    const char* name;  ///< In snake case.
    const char* summary;
    const char* links;  ///< Other modules' states that it hands over to or asks about, with commas between.
    const gambol_property_settings* properties;
    uint32_t property_count;
    const gambol_state_settings* states;
    uint32_t state_count;
    uint32_t memory_size;  ///< In bytes, which start as zeros.
    void* context;         ///< It must last as long as any moveset or character has the module.
    gambol_hook before;    ///< Runs on every tick, before the state is chosen. It may be null.
    gambol_hook after;     ///< Likewise, after the state has run.
} gambol_module_settings;

/// A character as a hook sees it.
typedef struct gambol_actor_state {
    double dt;            ///< The length of a tick.
    int32_t state_ticks;  ///< How many times the current state has run before this tick.
    uint32_t held;        ///< Buttons, a bit each.
    uint32_t pressed;     ///< Those that went down on this tick, or are still waiting in the buffer.
    gambol_vec3 move;     ///< The stick: horizontal, and at most 1 long.
    double heading;       ///< The facing along it.
    double view_heading, view_pitch;
    gambol_vec3 velocity;  ///< Relative to the ground, while there is one.
    double facing;
    gambol_pose frame;  ///< The feet and the local frame, in the world.
    gambol_touch ground;
    bool grounded;
    bool may_jump;  ///< On the ground, or within the coyote time.
    double height;
    double run_speed, gravity;  ///< Those of the moveset's movement modules.
    gambol_traits traits;
} gambol_actor_state;

/// What came of a move.
typedef struct gambol_moved {
    gambol_vec3 travel;
    bool grounded, landed, hit_wall, hit_ceiling;
    gambol_vec3 wall_normal;
} gambol_moved;

GAMBOL_API gambol_result gambol_create_module(const gambol_module_settings* settings, gambol_module* module);
/// For C++ that links the same build of gambol::gambol: `native` points at a gambol::Module.
GAMBOL_API gambol_result gambol_create_native_module(const void* native, gambol_module* module);
/// Movesets that hold it keep it.
GAMBOL_API gambol_result gambol_destroy_module(gambol_module module);

GAMBOL_API gambol_result gambol_actor_get_state(gambol_actor actor, gambol_actor_state* state);
/// The state is one of the module's own, or of its links.
GAMBOL_API gambol_result gambol_actor_in_state(gambol_actor actor, const char* state, bool* in_state);
/// From and to offsets from the feet, through the layers that the body collides with.
GAMBOL_API gambol_result gambol_actor_cast(gambol_actor actor, const gambol_cast* cast, gambol_hit* hit);
GAMBOL_API gambol_result gambol_actor_nearby_wall(gambol_actor actor, bool* found, gambol_touch* wall);
/// Whether the body would overlap nothing, were it moved by `offset`.
GAMBOL_API gambol_result gambol_actor_fits(gambol_actor actor, const gambol_vec3* offset, bool* fits);
/// Uses up the press of a button, by its index.
GAMBOL_API gambol_result gambol_actor_consume(gambol_actor actor, uint32_t button);
GAMBOL_API gambol_result gambol_actor_set_velocity(gambol_actor actor, const gambol_vec3* velocity);
GAMBOL_API gambol_result gambol_actor_set_facing(gambol_actor actor, double facing);
/// Multiplies gravity on this tick.
GAMBOL_API gambol_result gambol_actor_scale_gravity(gambol_actor actor, double factor);
/// Leaves the ground at this velocity, plus a platform's share.
GAMBOL_API gambol_result gambol_actor_launch(gambol_actor actor, const gambol_vec3* velocity);
/// These two move at the velocity, and take from it what collisions stop.
GAMBOL_API gambol_result gambol_actor_move_on_ground(gambol_actor actor, GAMBOL_OPTIONAL gambol_moved* moved);
GAMBOL_API gambol_result gambol_actor_move_in_air(gambol_actor actor, GAMBOL_OPTIONAL gambol_moved* moved);
/// Puts the body there at once, if it fits.
GAMBOL_API gambol_result gambol_actor_place(gambol_actor actor, const gambol_vec3* offset,
                                            GAMBOL_OPTIONAL bool* done);
/// Shrinks the body, or grows it if there is room.
GAMBOL_API gambol_result gambol_actor_resize(gambol_actor actor, double height, GAMBOL_OPTIONAL bool* done);
/// Has it grow back to its full height, as soon as it has room.
GAMBOL_API gambol_result gambol_actor_regrow(gambol_actor actor);
/// Tells the air-movement module that a flight starts from the present velocity.
GAMBOL_API gambol_result gambol_actor_begin_flight(gambol_actor actor);
/// One whole tick of the air-movement module: steering, gravity and the move.
GAMBOL_API gambol_result gambol_actor_continue_flight(gambol_actor actor);
/// Its steering alone.
GAMBOL_API gambol_result gambol_actor_steer(gambol_actor actor);
GAMBOL_API gambol_result gambol_actor_apply_gravity(gambol_actor actor);
/// Enters a state: one of the module's own, or of its links. With `now`, that also runs in this tick.
GAMBOL_API gambol_result gambol_actor_hand_over(gambol_actor actor, const char* state, bool now,
                                                GAMBOL_OPTIONAL bool* done);
/// Falls back to the ground's or the air's usual state.
GAMBOL_API gambol_result gambol_actor_finish(gambol_actor actor, bool now);
GAMBOL_API gambol_result gambol_actor_hurt(gambol_actor actor, double wedges);
/// Reports an event to the host.
GAMBOL_API gambol_result gambol_actor_emit(gambol_actor actor, const char* name, double value,
                                           GAMBOL_OPTIONAL const gambol_vec3* direction);

// ---- Files. These need gambol::io: see gambol_has_io. Files are always in gambol's own conventions.

typedef struct gambol_level_info {
    const char* preset;                                       ///< The one that it was made for, if it says.
    uint32_t bodies, fields, zones, camera_volumes, objects;  ///< How many it has.
    bool ordinary_gravity;
    gambol_box bounds;  ///< Of its bodies, at the start.
} gambol_level_info;

/// Arrays for gambol_add_level to fill, in the level's own order. Each is null, or has room for all.
typedef struct gambol_level_handles {
    gambol_body* bodies;
    uint32_t body_count;
    gambol_field* fields;
    uint32_t field_count;
    gambol_zone* zones;
    uint32_t zone_count;
    gambol_camera_volume* camera_volumes;
    uint32_t camera_volume_count;
    gambol_object* objects;
    uint32_t object_count;
} gambol_level_handles;

/// A node of a glTF, or a thing that a level file names.
typedef struct gambol_level_node {
    gambol_pose pose;                                  ///< At the start.
    int32_t body, field, zone, camera_volume, object;  ///< Its places in the level's lists, or -1.
} gambol_level_node;

/// An OBJ, glTF or GLB file, as one mesh.
GAMBOL_API gambol_result gambol_load_mesh(const char* path, gambol_mesh* mesh);
/// A built-in preset's name, or the path of a preset file, which may also name these modules.
GAMBOL_API gambol_result gambol_load_preset(const char* name_or_path,
                                            GAMBOL_OPTIONAL const gambol_module modules[], uint32_t count,
                                            gambol_moveset* moveset);
/// The same, from the text of a file.
GAMBOL_API gambol_result gambol_load_preset_text(const char* text,
                                                 GAMBOL_OPTIONAL const gambol_module modules[],
                                                 uint32_t count, gambol_moveset* moveset);
/// A preset file that extends nothing, and reads back to the same bits.
GAMBOL_API gambol_result gambol_moveset_text(gambol_moveset moveset, GAMBOL_OPTIONAL char text[],
                                             uint32_t capacity, uint32_t* count);
/// The built-in ones.
GAMBOL_API gambol_result gambol_list_levels(GAMBOL_OPTIONAL const char* names[], uint32_t capacity,
                                            uint32_t* count);
/// A built-in level's name, or the path of a mesh or a level file.
GAMBOL_API gambol_result gambol_load_level(const char* name_or_path, gambol_level* level);
/// From what gambol_level_bytes gave. It reads no file.
GAMBOL_API gambol_result gambol_load_level_bytes(const uint8_t bytes[], uint32_t count, gambol_level* level);
/// Worlds that it was added to keep what it held.
GAMBOL_API gambol_result gambol_destroy_level(gambol_level level);
/// Every file that it was read from, in one block.
GAMBOL_API gambol_result gambol_level_bytes(gambol_level level, GAMBOL_OPTIONAL uint8_t bytes[],
                                            uint32_t capacity, uint32_t* count);
GAMBOL_API gambol_result gambol_level_get_info(gambol_world world, gambol_level level,
                                               gambol_level_info* info);
/// The level's spawn, or else a place where this moveset's body can stand.
GAMBOL_API gambol_result gambol_level_find_spawn(gambol_world world, gambol_level level,
                                                 gambol_moveset moveset, gambol_vec3* position,
                                                 GAMBOL_OPTIONAL double* facing);
GAMBOL_API gambol_result gambol_level_find_node(gambol_world world, gambol_level level, const char* name,
                                                gambol_level_node* node);
/// The mesh of one of its bodies, for drawing. It is yours to destroy.
GAMBOL_API gambol_result gambol_create_level_mesh(gambol_level level, uint32_t body,
                                                  GAMBOL_OPTIONAL bool* visible, gambol_mesh* mesh);
/// Adds everything, or nothing.
GAMBOL_API gambol_result gambol_add_level(gambol_world world, gambol_level level,
                                          GAMBOL_OPTIONAL const gambol_level_handles* handles);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, readability-identifier-naming, performance-enum-size, cppcoreguidelines-*)

#endif

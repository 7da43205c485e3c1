// The bodies and characters of a game, and the loop that runs them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gambol/animation.hpp"
#include "gambol/camera.hpp"
#include "gambol/collision.hpp"
#include "gambol/event.hpp"
#include "gambol/explanation.hpp"
#include "gambol/gravity.hpp"
#include "gambol/host.hpp"
#include "gambol/input.hpp"
#include "gambol/moveset.hpp"
#include "gambol/result.hpp"
#include "gambol/vitals.hpp"
#include "gambol/zone.hpp"

namespace gambol {

/// No velocity given to a character may exceed this, in m/s.
inline constexpr double highest_speed = 1e6;

/// Calls `task` once for each index below `count`, in any order and on any threads, and returns when all are
/// done.
using ParallelFor = std::function<void(std::size_t count, const std::function<void(std::size_t)>& task)>;

struct WorldSettings {
    double rate = 0;  ///< Ticks a second; 0 takes the first character's.
    /// advance() drops the part of a frame beyond this many seconds, so that one stall does not cause the
    /// next.
    double longest_frame = 0.25;
    ParallelFor parallel_for{};
    /// One of instruction_sets(); by default, or for any other name, the best. For tests and benchmarks.
    std::string_view instruction_set{};
    /// Characters and cameras collide with its bodies, as well as with the world's own. It must outlive the
    /// world.
    HostWorld* host = nullptr;
};

struct CharacterSettings {
    Moveset moveset{};
    Vec3 position{};  ///< The feet.
    double facing = 0;
    Vec3 velocity{};
    Vec3 up = unit_y;
    /// Taken as already entered. By default it stands if the feet are on the ground, and else falls.
    std::string_view state{};
    Layers layers = character_layer;
    /// The layers that stop it. Add character_layer, and characters collide.
    Layers collides_with = all_layers & ~(character_layer | second_path_layer);
    Powers powers = 0;  ///< As from World::grant.
};

/// Where a character is after the last tick, in the world.
struct Motion {
    Vec3 position{};
    Vec3 velocity{};    ///< A platform's included.
    double facing = 0;  ///< In the reference frame.
    bool grounded = false;
};

/// All that a game reads about a character after the last tick, in the world.
struct Report : Motion {
    Quat frame{};    ///< The reference frame.
    Vec3 up{};       ///< The body's.
    Touch ground{};  ///< Meaningful while grounded.
    double height = 0;
    std::string_view state{};  ///< Lives as long as the character keeps its moveset.
    int state_ticks = 0;
    Traits traits = 0;
    Animation animation = Animation::idle;
    bool crushed = false, stuck = false;
    Planet planet{};
    Powers powers = 0;
};

/// For a game that acts on every tick. In one, advance() and restoring the world are refused, and step()
/// does nothing. They must not throw, or move or destroy the world.
struct TickHooks {
    std::function<void()> before{}, after{};
};

/// Bytes that restore a world or a character. They are for one version of gambol and one list of modules,
/// and any other refuses them; tuning may differ. Saving into a used snapshot allocates nothing.
using Snapshot = std::vector<std::byte>;

/// Calls on one world must not overlap, except that const calls may, as may set_input, motion and teleport
/// for different characters. A moved-from world may only be assigned to or destroyed.
class World {
public:
    explicit World(WorldSettings settings = {});
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    // ---- Bodies

    Result<Body> add_body(const BodySettings& settings);
    Status remove_body(Body body);
    /// Moves a body to `pose` by the end of the next advance() or step(), carrying and pushing characters.
    /// It ends the body's own Platform motion.
    Status move_body(Body body, const Pose& pose);
    /// Puts a body there at once. It carries and sweeps nothing.
    Status teleport_body(Body body, const Pose& pose);
    Status set_layers(Body body, Layers layers);

    /// Against the bodies as they stand after the last tick. Characters are not hit. `left_out` is told
    /// why a body of the host's was left out, if one was.
    Result<std::optional<Hit>> cast(const Cast& cast, Status* left_out = nullptr) const;
    /// Subtracts `offset` from every position, to keep a large world's numbers small for the host.
    Status shift_origin(Vec3 offset);
    /// Why a body of the host's was left out of the last advance() or step, if one was.
    Status host_fault() const;

    // ---- Zones

    Result<Zone> add_zone(const ZoneSettings& settings);
    Status remove_zone(Zone zone);
    /// Puts it there at once: in its carrier's space, if it has one. No snapshot undoes this, so give a zone
    /// that must roll back a carrier, and move that.
    Status move_zone(Zone zone, const Pose& pose);
    /// Where it is in the world, for drawing: between ticks, as its carrier is.
    Result<Pose> pose(Zone zone) const;

    // ---- Objects

    Status add_object_type(const ObjectType& type);
    /// Those added before the first tick are the level's: they cost a snapshot nothing until they change.
    Result<Object> add_object(const ObjectSettings& settings);
    /// A rollback undoes this, as it does adding and moving. Whoever holds, rides or climbs it lets go.
    Status remove_object(Object object);
    /// Puts it there at once: in its carrier's space, if it has one. Only a bully's velocity is read.
    Status move_object(Object object, const Pose& pose, Vec3 velocity = {});
    /// Lets it be met again, after it was taken, attacked or entered, or has hit.
    Status clear_mark(Object object);
    Result<ObjectReport> report(Object object) const;
    /// Fills the list with all that are there, by rising index.
    void list_objects(std::vector<Object>& objects) const;

    // ---- Health and progress. These need the `health` module.

    Result<Vitals> vitals(Character character) const;
    /// By wedges: less than 0 hurts. It takes a few ticks, as any harm does.
    Status heal(Character character, double wedges);
    Status close_dialog(Character character);
    /// Brings it back to its last checkpoint, or its start, with full health.
    Status respawn(Character character);
    Result<Progress> progress(Character character) const;
    /// Gives the names that this world or moveset lacks, which it passes over. The character stays where it
    /// is: respawn() takes it to the checkpoint, and heals it.
    Result<std::vector<std::string>> set_progress(Character character, const Progress& progress);

    // ---- Gravity

    /// Every character feels fields. Planets are bodies, and only those with `surface_gravity` feel them.
    Result<Field> add_field(const FieldSettings& settings);
    Status remove_field(Field field);
    /// Puts it there at once: in its carrier's space, if it has one.
    Status move_field(Field field, const Pose& pose, double scale = 1);
    Status enable_field(Field field, bool active);
    /// Where it is in the world, for drawing: between ticks, as its carrier is.
    Result<Pose> pose(Field field) const;
    /// Ordinary gravity pulls wherever no field does. Without it, a flight there keeps its last up.
    void set_ordinary_gravity(bool on);
    Result<Pull> gravity_at(Vec3 point, const GravityQuery& query = {}) const;
    /// Moves it on by this long, among the bodies as they stand. True if it hit something.
    Result<bool> move_loose(LooseBody& body, double seconds) const;

    // ---- Characters

    Result<Character> add_character(const CharacterSettings& settings);
    Status remove_character(Character character);
    /// Holds until the next call. A button that goes down and up between two ticks counts for one tick.
    Status set_input(Character character, const Input& input);
    /// Says that it has touched something of the host's: "stomp" for an enemy under its feet, "cap" for its
    /// thrown cap. A touch is a press of the button of that name on the next tick, so an Input can hold one
    /// too.
    Status report_touch(Character character, std::string_view touch);

    Result<Motion> motion(Character character) const;
    Result<Report> report(Character character) const;
    Result<AnimationState> animation(Character character) const;

    /// While this is on, the character's ticks are slower and may allocate. They do just the same.
    Status explain(Character character, bool on);
    /// Of its last tick, which explain() must have been on for.
    Result<Explanation> explanation(Character character) const;

    // ---- Cameras

    /// It follows the character, and takes its settings from the moveset and its input from set_input.
    /// A character has at most one camera.
    Result<Camera> add_camera(Character character);
    /// Of `settings`, only the `camera` module is read. Without one, its defaults hold.
    Result<Camera> add_camera(const Subject& subject, const Moveset& settings = {});
    Status remove_camera(Camera camera);
    /// Moves over to a character: smoothly if it is near, and else by a cut.
    Status follow(Camera camera, Character character);
    /// Says where the subject is by the end of the next advance() or step(). Call it for every frame.
    Status follow(Camera camera, const Subject& subject);
    /// These two are for a camera that follows no character. Of the input it reads look, turn and recentre.
    Status set_input(Camera camera, const Input& input);
    Status set_moveset(Camera camera, const Moveset& settings);

    /// Blends to the host's own shot, for a cutscene, and holds it. Further calls move the shot.
    /// No shot blends back. 0 seconds is a cut.
    Status direct(Camera camera, const std::optional<Shot>& shot, double seconds = 1);
    /// Settles the camera behind its subject at once.
    Status cut(Camera camera);
    /// Adds to a shake that dies away by itself. 1 is the strongest.
    Status shake(Camera camera, double strength);
    /// Where to draw from: between the last two ticks, as pose() is.
    Result<View> view(Camera camera) const;

    Result<CameraVolume> add_camera_volume(const CameraVolumeSettings& settings);
    Status remove_camera_volume(CameraVolume volume);

    // ---- The loop

    /// Runs the ticks that are due after a frame of this length, and says how many.
    Result<int> advance(double frame_seconds, const TickHooks& hooks = {});
    /// Runs one tick.
    void step();
    /// Runs one tick of one character, while the clock and the bodies stand still. It meets no other
    /// character.
    Status step_alone(Character character);

    /// Those of the last advance() or step, by tick and then by character.
    std::span<const Event> events() const;
    std::uint64_t tick() const;
    double rate() const;

    /// Where to draw: between the last two ticks after advance(), and at the last one after step().
    /// The rotation takes +Y to the body's up and +Z to its facing. Steps are smoothed.
    Result<Pose> pose(Character character) const;
    Result<Pose> pose(Body body) const;

    // ---- The host steps in

    /// Stops the character and puts it there, with no frame drawn in between.
    Status teleport(Character character, Vec3 position, std::optional<double> facing = {});
    /// Sends it into the air at this velocity, which the air's cap on speed does not cut. Near a moving
    /// planet, it counts from the planet's own.
    Status launch(Character character, Vec3 velocity);
    /// Launches it, and ignores the input for a time.
    Status knock_back(Character character, Vec3 velocity, double seconds);
    /// Enters a state at the start of the next tick, and runs it whatever its priority.
    Status force_state(Character character, std::string_view state);
    Status lock_input(Character character, bool locked);
    /// Steers toward a point at this share of the stick, in place of the input, until the `arrived` event.
    /// No point gives the input back.
    Status walk_to(Character character, std::optional<Vec3> point, double stick = 1);
    /// Moves the character by this much during the next advance() or step, through the motor and in place of
    /// its state. `displacement` is in the body's own space, +Z ahead. Calls add up. With no height in it,
    /// gravity acts.
    Status add_root_motion(Character character, Vec3 displacement, double turn = 0);
    /// A module that is off starts no state and modifies nothing. A role's cannot be switched off.
    Status enable_module(Character character, std::string_view module, bool enabled);
    /// Multiplies a number for this character alone, within its range. 1 ends it.
    Status scale_property(Character character, std::string_view property, double factor);
    /// Keeps the motion, and also the state and memory if only the tuning differs.
    Status set_moveset(Character character, const Moveset& moveset);
    /// Turns its ordinary gravity. The reference frame, and with it the facing and the velocity, are carried
    /// along.
    Status set_up(Character character, Vec3 up);
    /// Sets the powers that it holds for good, besides any that it picks up.
    Status grant(Character character, Powers powers);
    Status set_field_filter(Character character, const FieldFilter& filter);
    Status set_layers(Character character, Layers layers, Layers collides_with);

    // ---- Snapshots

    /// The clock, every character and camera, and the bodies, fields and objects that have changed.
    void save(Snapshot& snapshot) const;
    /// The world must hold the same characters and moving bodies, as one built by the same calls does.
    /// A camera that only one side has is left alone. A character's own snapshot holds its camera.
    Status restore(std::span<const std::byte> snapshot);
    Status save(Character character, Snapshot& snapshot) const;
    Status restore(Character character, std::span<const std::byte> snapshot);
    /// Of everything that save() holds. Equal on every platform for equal inputs.
    std::uint64_t hash() const;
    /// Names the first field in which the world differs from a snapshot. Empty if none does.
    Result<std::string> difference(std::span<const std::byte> snapshot) const;

    /// Fills `path` with the character's next ticks, and leaves the world as it was. Each tick takes the next
    /// of `inputs`, and then the last holds. Platforms move on; other characters are left out, and objects do
    /// not react.
    Status predict(Character character, std::span<Motion> path, std::span<const Input> inputs = {});

private:
    struct Content;
    std::unique_ptr<Content> content_;
};

}  // namespace gambol

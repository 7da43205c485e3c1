// What a World holds.
#pragma once

#include <memory>
#include <vector>

#include "character/tick.hpp"
#include "gambol/world.hpp"
#include "math/float_mode.hpp"
#include "world/cameras.hpp"
#include "world/hosted_bodies.hpp"
#include "world/movers.hpp"

namespace gambol {

/// The characters that one task runs, with the room that it works in.
struct Batch {
    /// Enough work to outweigh handing it to a thread, and few enough to share out a thousand characters.
    static constexpr std::size_t size = 128;

    Workspace workspace;
    std::vector<Event> events;
    std::vector<std::uint32_t> waiting;  ///< Those of them that are near objects, and so run on one thread.
};

/// The copy of a character that a prediction runs.
struct StandIn {
    CharacterData character;
    std::vector<Event> events;
    std::vector<HostRecord> hosted;  ///< The host's bodies that were known before it set off.
};

struct World::Content {
    explicit Content(WorldSettings given);

    WorldSettings settings;
    Scene scene;
    Movers movers{scene};
    HostedBodies hosted{settings.host, scene, movers};
    Gravity gravity{scene};
    Objects objects{scene};

    /// By index; null where one was removed.
    std::vector<std::unique_ptr<CharacterData>> characters;
    std::vector<std::uint32_t> generations, free_indices;
    Cameras cameras;
    Crowd crowd;
    /// Whether any character collides with characters; unknown after their layers change.
    std::optional<bool> crowded;

    std::uint64_t tick = 0;
    Vec3 origin;         ///< The sum of all shifts.
    double backlog = 0;  ///< Time that advance() has been given and not yet run, in ticks.
    double blend = 1;    ///< How far from the tick before the last to the last the drawn poses are.

    int ticks_left = 1;      ///< Of the frame that is being run.
    bool advancing = false;  ///< Any call then comes from a tick hook.

    std::vector<Event> events;
    Workspace workspace;
    std::vector<Batch> batches;  ///< Only with a parallel-for.
    std::unique_ptr<StandIn> stand_in;

    CharacterData* find(Character character) const {
        if (character.index >= characters.size()) return nullptr;
        CharacterData* data = characters[character.index].get();
        return data != nullptr && generations[character.index] == character.generation ? data : nullptr;
    }

    double rate() const;
    Status check_rate() const;
    /// Makes all the room that ticks of this many characters need.
    void reserve_for_characters();
    Stage stage(bool bodies_move, const Crowd* others, Workspace& room, std::vector<Event>& sink);
    const Crowd* gather_crowd();
    void move_bodies(std::uint64_t to_tick);
    /// Takes fields and objects to where their carriers are.
    void follow_bodies() {
        gravity.fields.follow(scene);
        if (!objects.empty()) objects.follow();
    }
    /// Asks the host for its bodies, near every character. It has run for a tick, or for these seconds.
    void look_round(double seconds);
    /// The same near one character, where that only adds to those that are known.
    void look_round(const CharacterData& character);
    void pass_on_pushes(std::size_t first_event);
    void run_tick();
    void run_batches(const Crowd* others);
    /// With `waiting`, those near objects are only listed there.
    void run_characters(std::size_t first, std::size_t end, const Stage& stage,
                        std::vector<std::uint32_t>* waiting = nullptr) const;
    void place(CharacterData& data, Vec3 position, std::optional<double> facing) const;
    void respawn(CharacterData& character) const;

    // object_behaviour.cpp: what objects do about the events from this one on.
    void scatter_rings(const Event& event);
    void react(std::size_t first_event);
    void react_to(const Event& event, const Objects::Entry& entry);
    void move_objects();
    Result<Object> add_object(const ObjectSettings& object);

    CameraStage camera_stage() const { return {scene, cameras.volumes, 1 / rate()}; }
    void run_camera(CameraEntry& camera, const CharacterData& character) const;
    void run_host_cameras() const;
    /// To call after any change of a character's tuning.
    void retune_camera(const CharacterData& character) const;
};

Error stale_character();
Error stale_body();
/// For a body that a call is to change, or to attach something to.
Status check_own(const Scene& scene, Body body);
/// The same for a body that may be left out. `what` is such as "the zone's carrier".
Status check_body_of(const Scene& scene, std::string_view what, Body body);
Error stale_camera();
Error stale_object();
Error called_in_hook(std::string_view call);

/// `what` names the argument in the message.
Status check_position(std::string_view what, Vec3 position);
Status check_velocity(std::string_view what, Vec3 velocity);
Status check_direction(std::string_view what, Vec3 direction);
Status check_number(std::string_view what, double value, double lowest, double highest);
/// The pose with its rotation made exactly unit. `whose` is such as "the body's".
Result<Pose> checked_pose(std::string_view whose, const Pose& pose);
Status check_input(const Input& input);
/// The moveset's program, if it is complete and can run at this rate (0 for any).
Result<std::shared_ptr<const Program>> program_for(const Moveset& moveset, double rate);

/// The first failure among several checks.
inline Status first_failure(std::initializer_list<Status> checks) {
    for (const Status& check : checks) {
        if (!check) return check;
    }
    return {};
}

/// Runs `change` on a character or a camera, if the handle and all the checks are good.
template <class Data, class Change>
Status edit(Data* data, std::initializer_list<Status> checks, const Change& change) {
    if (data == nullptr) return std::is_same_v<Data, CameraEntry> ? stale_camera() : stale_character();
    if (Status valid = first_failure(checks); !valid) return valid;
    const StandardFloatMode mode;
    if constexpr (std::is_void_v<decltype(change(*data))>) {
        change(*data);
        return {};
    } else {
        return change(*data);
    }
}

/// Angles beyond this many degrees have lost their fractions.
inline constexpr double largest_angle = 1e9;

GAMBOL_INLINE Motion motion_of(const CharacterData& character) {
    const CharacterState& state = character.state;
    Vec3 velocity = state.kinematics.velocity + to_doubles(state.platform_velocity);
    return {state.placement.position, turned(state.frame, velocity), state.kinematics.facing,
            state.placement.grounded()};
}

}  // namespace gambol

// One tick of one character. It is a function of the character's plain memory and a read-only view of the
// world.
#pragma once

#include <vector>

#include "character/character.hpp"
#include "character/crowd.hpp"
#include "character/objects.hpp"

namespace gambol {

/// A wall that was touched counts as touched until it is this far away, in metres, so that a light touch
/// does not come and go.
inline constexpr double wall_release = 20 * contact_tolerance;

/// A turn may push the body this many radii, which cannot take its axis through a face.
inline constexpr double longest_push = 0.75;

/// Refuses a displacement that is not a number, or that no world could hold.
GAMBOL_INLINE bool is_sane(Vec3 displacement) {
    return length_squared(displacement) <= largest_coordinate * largest_coordinate;
}

/// Where a body's motion in this tick takes a point that is fixed to it.
Vec3 carried_by(const SceneBody& body, Vec3 point);
/// Holds the body whichever way it stands.
Box box_round(const CharacterData& character);

/// The world as a tick sees it.
struct Stage {
    const Scene& scene;
    const Gravity& gravity;
    bool gravity_in_use;
    const Crowd* crowd;  ///< Null if no characters collide.
    double rate, dt;
    std::uint64_t tick;
    bool bodies_move;  ///< False while the clock stands still.
    int ticks_left;    ///< Of this frame, this one included.
    bool blends;       ///< Whether poses will be drawn from between this tick and the one before.
    Workspace& workspace;
    std::vector<Event>& events;
    const Objects* objects;  ///< Null if there are none.
    Objects* marks;          ///< The same, for a tick that may mark them.
};

/// To call before a tick, if the stage has objects. It leaves them in the workspace.
void find_near_objects(const CharacterData& character, const Stage& stage);

class Tick : public Actor {
public:
    Tick(CharacterData& character, const Stage& stage)
        : character_(character),
          state_(character.state),
          stage_(stage),
          schedule_(character.program->schedule_for(stage.scene.features())),
          switched_off_(state_.has(CharacterState::overridden) ? character.overrides.switched_off : 0) {
        kinematics_ = &state_.kinematics;
        dt_ = stage.dt;
        struck_ = state_.strikes;
    }
    Tick(const Tick&) = delete;
    Tick& operator=(const Tick&) = delete;
    ~Tick() = default;

    void run();
    /// Puts feet that are all but on the ground onto it, with no event.
    void find_ground();

private:
    friend class Actor;

    // tick.cpp: the input and the states.
    template <bool Explains>
    void play();
    void play_explained();
    void read_input();
    void steer_to_goal();
    void keep_launch_speed();
    template <bool Explains>
    void choose_state();
    Verdict judge(std::uint16_t candidate, int bar);
    void run_state();
    void follow_root_motion();
    void fall_back_if_needed();
    void turn_body();
    void keep_presses();
    void run_modifiers(const std::vector<Program::Modifier>& modifiers);
    bool enter(std::uint16_t state, Cause cause);
    /// Enters the ground or air role's state.
    bool fall_back() {
        return enter((grounded() ? character_.program->ground : character_.program->air).state,
                     Cause::fell_back);
    }
    bool switched_on(const Program::Place& place) const { return (switched_off_ >> place.module & 1U) == 0; }
    /// A module's own turn, as against a role's hook, which works on its caller's behalf.
    template <class Hook>
    auto give_turn(Hook hook, const Program::Place& place) {
        acting_family_ = place.family;
        return call(hook, place);
    }
    template <class Hook, class... Rest>
    auto call(Hook hook, const Program::Place& place, const Rest&... rest) {
        return hook(character_.tuning + place.tuning, character_.memory.data() + place.memory, *this,
                    rest...);
    }

    // locomotion.cpp: the states' moves. These vectors are in the body's frame.
    GAMBOL_INLINE Motor body() const {
        return {{stage_.scene, {state_.collides_with}, character_.cache, stage_.workspace},
                character_.hull,
                character_.body_rotation(),
                state_.placement};
    }
    GAMBOL_INLINE Vec3 to_body(Vec3 local) const {
        return character_.leans ? rotate(inverse(character_.overrides.lean), local) : local;
    }
    GAMBOL_INLINE Vec3 from_body(Vec3 own) const {
        return character_.leans ? rotate(character_.overrides.lean, own) : own;
    }
    template <class Finish>
    const Moved& move(MoveRequest request, const Finish& finish);
    Outcome move_hindered(const MoveRequest& request, const std::optional<Survey>& survey);
    void slip_round_corner(const Placement& start, const MoveRequest& request, Outcome& outcome);
    void report_contacts(Outcome& outcome);
    void smooth_step(Vec3 travel, double first_climb);
    Vec3 velocity_after_contact(const Vec3& wish, const Outcome& outcome);
    void inherit_platform_velocity();
    const Moved& moved_from(const Outcome& outcome, bool landed);
    Touch local_touch(const FaceKey& key) const;
    void part_from_neighbours();
    Vec3 nudge(Vec3 shift);

    // body.cpp
    void set_lean(const Quat& turn);

    // gravitation.cpp: turning to the up that gravity asks for.
    void gravitate();
    void leave_ground();
    void turn_to(const Attraction& attraction, const Faller& faller);
    void begin_turn(Vec3 up, bool carries);
    bool finish_turn();
    bool try_turn(Vec3 up, bool carries);
    void ease_drawn_up(const Faller& faller);

    // riding.cpp: what the world does to the character.
    void meet_changes();
    void ride();
    void take_pushes(std::uint32_t carrier);
    Vec3 sweep(Vec3 from, Vec3 to, const Filter& filter) const;
    void recover();
    void duck_if_needed();
    bool near_crusher() const;
    /// That with which a body carries a point at the feet, in the local frame.
    Vec3 velocity_of(Body carrier) const;

    // pushing.cpp: what the character does to the host's loose bodies. These vectors are in the world.
    void push_wall(Vec3 start, const Outcome& outcome);
    void resist(std::uint32_t pusher, Vec3 wanted, Vec3 given);
    void bear_on_loose_bodies();
    bool is_light(std::uint32_t index) const;
    void push(std::uint32_t index, Vec3 point, Vec3 way, double impulse, std::string_view detail = {});

    // touching.cpp
    ObjectView view_of(const Objects::Entry& entry) const;

    // explaining.cpp: notes for the journal.
    void run_explained();
    void note_verdict(const Program::State& candidate, Verdict verdict);
    void note_switch(const Program::State& next, Cause cause);
    void note_obstacles(Vec3 start, const Outcome& outcome);
    void note_contact(Explanation::Contact::Kind kind, const FaceKey& face, Vec3 near);

    CharacterData& character_;
    CharacterState& state_;
    const Stage& stage_;
    const Program::Schedule& schedule_;

    std::uint64_t switched_off_;
    std::uint16_t kept_ = 0;  ///< Presses that a state still wants.
    int switches_ = 0;        ///< States entered in this tick.
    bool run_again_ = false;
    bool pushed_wall_ = false;  ///< A state that moves in sub-steps pushes no harder for that.
    std::uint8_t acting_family_ = 0;
    /// Nothing moves while states are asked whether they can start, so one look for a wall serves them all.
    enum class Memo : std::uint8_t { off, empty, no_wall };
    mutable Memo wall_memo_ = Memo::off;
    Vec3 start_;      ///< Where the crowd saw the feet.
    Vec3 travelled_;  ///< By its own moves, in this tick.
    Vec3 inherited_;  ///< Velocity taken from a platform that has already carried the body in this tick.
    Vec3 parting_;
    struct BeforeTurn {
        Vec3 position;
        Float3 ground_normal;
        Quat frame;
    };
    std::optional<BeforeTurn> before_turn_;  ///< Until it is known that the body had room to turn.
    double grip_ = 0;              ///< The most that a walk may change the velocity; 0 for any change.
    std::optional<Vec3> gripped_;  ///< The velocity that it counts from.
    std::optional<FaceKey> wall_, ceiling_;  ///< What the latest move met, if it says that it met anything.
};

// Only a Tick is ever an Actor.
inline Tick& Actor::tick() { return static_cast<Tick&>(*this); }
inline const Tick& Actor::tick() const { return static_cast<const Tick&>(*this); }

}  // namespace gambol

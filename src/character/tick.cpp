#include "character/tick.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace gambol {
namespace {

using enum CharacterState::Flag;

/// Ends a ring of states that hand over to each other for ever. No real chain is half as long.
constexpr int most_switches = 16;

/// A walk to a point slows down over this many seconds' travel, and has arrived this near, in metres.
constexpr double approach_time = 0.2;
constexpr double arrival_distance = 0.03;

/// The drawn body makes up a step's height with this time constant, in seconds.
constexpr double step_smoothing_time = 0.07;

/// Faster than this, in m/s, is a module's mistake. Not a number fails the comparison too.
constexpr double fastest = 1e7;

float decayed(float step_offset, double dt) {
    return std::abs(step_offset) < contact_tolerance
               ? 0
               : static_cast<float>(step_offset * step_smoothing_time / (step_smoothing_time + dt));
}

}  // namespace

template <bool Explains>
void Tick::play() {
    Trail& trail = character_.trail;
    if (stage_.blends) {
        trail.position = state_.placement.position;
        trail.facing = facing();
        trail.rotation = character_.body_rotation();
    }
    trail.step_offset = trail.next_step_offset;
    trail.carrier = no_body;
    if (trail.offset) [[unlikely]] {
        character_.drawn_offset = {character_.drawn_offset.after, {}};
        trail.offset = character_.drawn_offset.before != Vec3{};
    }
    start_ = state_.placement.position;
    state_.platform_velocity = {};
    state_.strikes = 0;
    const bool flew = !state_.placement.grounded();
    VitalState* const vitals = stage_.objects != nullptr ? character_.vitals() : nullptr;
    if (vitals != nullptr && state_.has(placed)) vitals->travel = {};
    if (character_.may_overlap || state_.has(placed | reshaped | pinned | enclosed) ||
        !character_.cache.is_current(stage_.scene)) {
        meet_changes();
    }

    if (stage_.gravity_in_use || state_.has(gravitates)) gravitate();
    if (state_.has(regrows)) state_.set(regrows, !resize(motor().height));
    read_input();
    run_modifiers(schedule_.before);
    const bool root_driven = state_.has(overridden) && character_.overrides.root_driven != 0;
    if (root_driven) {
        follow_root_motion();
    } else {
        choose_state<Explains>();
        run_state();
        turn_body();
    }
    run_modifiers(schedule_.after);
    if (before_turn_) finish_turn();
    if (stage_.crowd != nullptr) part_from_neighbours();
    if (stage_.scene.has_loose_bodies()) [[unlikely]]
        bear_on_loose_bodies();

    if (vitals != nullptr) {
        vitals->travel = state_.placement.position - start_;
        vitals->flew = flew;
    }
    keep_presses();
    if (!(length_squared(velocity()) <= fastest * fastest)) set_velocity({});
    if (state_.placement.grounded()) {
        state_.air_ticks = 0;
    } else if (state_.air_ticks != CharacterState::coyote_spent) {
        ++state_.air_ticks;
    }
    if (trail.next_step_offset != 0) trail.next_step_offset = decayed(trail.next_step_offset, dt_);
    character_.cache.release_workspace();
}

[[gnu::flatten]] void Tick::run() {
    if (character_.explains) [[unlikely]]
        return run_explained();
    play<false>();
}

void Tick::play_explained() { play<true>(); }

void Tick::read_input() {
    PendingInput& controls = state_.controls;
    intent_ = {{controls.move.x, 0, controls.move.y},
               character_.stick_heading,
               controls.view_heading,
               controls.view_pitch};
    held_ = controls.held | controls.taps;
    pressed_ = controls.taps | controls.waiting;

    const bool has_goal = state_.has(overridden) && character_.overrides.goal_stick > 0;
    if (!has_goal && !state_.has(input_locked) && controls.locked_ticks == 0) return;
    intent_.move = {};
    held_ = pressed_ = 0;
    if (controls.locked_ticks > 0) {
        --controls.locked_ticks;
    } else if (has_goal) {
        steer_to_goal();
    }
}

[[gnu::noinline]] void Tick::steer_to_goal() {
    Overrides& overrides = character_.overrides;
    Vec3 way = horizontal(to_local({state_.placement.position, character_.steering_frame()}, overrides.goal));
    // Kept to a plane, it gets as near as that lets it.
    if (const SideView* side = character_.side_view(); side != nullptr && side->has_right != 0)
        way = direction(side->right) * dot(way, direction(side->right));
    const double distance = length(way);
    if (distance > arrival_distance) {
        const double slowing = run_speed() * std::max(approach_time, dt_);
        intent_.move =
            way * (overrides.goal_stick * slowing > distance ? 1 / slowing : overrides.goal_stick / distance);
        intent_.heading = heading(way);
        intent_.guided = true;
        return;
    }
    overrides.goal = {};
    overrides.goal_stick = 0;
    character_.note_overrides();
    emit(events::arrived);
}

void Tick::run_modifiers(const std::vector<Program::Modifier>& modifiers) {
    for (const Program::Modifier& modifier : modifiers) {
        if (switched_on(modifier.place)) give_turn(modifier.hook, modifier.place);
    }
}

/// A spring or a cannon is no jump, and the air's usual cap on speed is not for it.
[[gnu::noinline]] void Tick::keep_launch_speed() {
    state_.set(launched, false);
    begin_flight({.maximum_cap = fastest});
}

template <bool Explains>
void Tick::choose_state() {
    const Program& program = *character_.program;
    if (state_.has(falls_back) || !switched_on(character_.current().place)) {
        fall_back();
        if (state_.has(launched)) keep_launch_speed();
    }
    if (state_.forced != StateLink::missing) {
        kept_ = pressed_;
        enter(std::exchange(state_.forced, StateLink::missing), Cause::forced);
        return;
    }
    int bar = character_.current().running_priority;
    if constexpr (Explains) character_.journal->last_tick.priority = bar;
    wall_memo_ = Memo::empty;
    for (const std::uint16_t index :
         Explains || pressed_ != 0 ? schedule_.candidates : schedule_.untriggered) {
        const Verdict verdict = judge(index, bar);
        if constexpr (Explains) note_verdict(program.states[index], verdict);
        if (verdict != Verdict::started) continue;
        pressed_ &= static_cast<std::uint16_t>(~program.states[index].trigger);
        wall_memo_ = Memo::off;
        enter(index, Cause::won);
        bar = std::numeric_limits<int>::max();
    }
    wall_memo_ = Memo::off;
}

/// Asks a state whether it can start, if its priority reaches `bar`. A press is kept unless it says no or
/// yes.
Verdict Tick::judge(std::uint16_t candidate, int bar) {
    const Program::State& state = character_.program->states[candidate];
    const bool running = candidate == state_.state;
    if ((state.trigger & ~pressed_) != 0 || !switched_on(state.place)) {
        if (!switched_on(state.place)) return Verdict::switched_off;
        return running ? Verdict::running : Verdict::no_press;
    }
    if (running || state.priority < bar) {
        kept_ |= state.trigger;
        return running ? Verdict::running : Verdict::outranked;
    }
    const Answer answer = give_turn(state.can_start, state.place);
    if (answer != Answer::not_yet) return answer == Answer::yes ? Verdict::started : Verdict::no;
    kept_ |= state.trigger;
    return Verdict::not_yet;
}

[[gnu::noinline]] bool Tick::enter(std::uint16_t state, Cause cause) {
    const Program& program = *character_.program;
    if (!can_enter({state}) || switches_ == most_switches) return false;
    ++switches_;
    const std::uint8_t caller = acting_family_;
    if (const Program::State& old = character_.current(); old.leave != nullptr)
        give_turn(old.leave, old.place);
    if (character_.explains) note_switch(program.states[state], cause);
    state_.state = state;
    state_.state_ticks = 0;
    state_.set(CharacterState::bounced | falls_back, false);
    if (cause != Cause::fell_back) state_.set(launched, false);
    if (const Program::State& entered = character_.current(); entered.enter != nullptr)
        give_turn(entered.enter, entered.place);
    acting_family_ = caller;
    return true;
}

void Tick::run_state() {
    int switches_before = 0;
    do {
        const Program::State& state = character_.current();
        switches_before = switches_;
        run_again_ = false;
        give_turn(state.run, state.place);
        state_.writer = state.place.family;
    } while (run_again_);
    if (switches_ != switches_before) return;
    state_.state_ticks = std::min<std::uint32_t>(state_.state_ticks + 1, std::numeric_limits<int>::max());
    fall_back_if_needed();
}

void Tick::fall_back_if_needed() {
    if (((character_.traits() & airborne) != 0) == state_.placement.grounded()) fall_back();
}

[[gnu::noinline]] void Tick::follow_root_motion() {
    Overrides& overrides = character_.overrides;
    // A frame's motion is spread over its ticks. What is left is kept in the body's space, as it turns.
    const Vec3 own = overrides.root_motion / stage_.ticks_left;
    const double turn = overrides.root_turn / stage_.ticks_left;
    const Vec3 displacement = rotate(rotation_about(unit_y, facing()), own);
    set_facing(facing() + turn);
    overrides.root_driven = stage_.ticks_left > 1 ? 1 : 0;
    overrides.root_motion =
        stage_.ticks_left > 1 ? rotate(rotation_about(unit_y, -turn), overrides.root_motion - own) : Vec3{};
    overrides.root_turn -= turn;
    character_.note_overrides();

    const bool level = std::abs(displacement.y) <= contact_tolerance;
    const double fall = grounded() ? 0 : velocity().y;
    set_velocity(level ? horizontal(displacement) / dt_ + unit_y * fall : displacement / dt_);
    if (grounded() && displacement.y <= contact_tolerance) {
        move_on_ground();
    } else {
        if (level) apply_gravity();
        move_in_air();
    }
    state_.writer = CharacterState::host;
    fall_back_if_needed();
}

void Tick::turn_body() {
    const MotorSettings& settings = character_.motor();
    if (settings.facing == MotorSettings::view) {
        set_facing(intent_.view_heading);
    } else if (settings.facing == MotorSettings::movement && intent_.moving() &&
               facing() != intent_.heading) {
        set_facing(turn_toward(facing(), intent_.heading, settings.turn_rate * dt_));
    }
}

void Tick::keep_presses() {
    PendingInput& controls = state_.controls;
    if ((controls.taps | controls.waiting) == 0) return;
    const int window =
        std::min<int>(ticks_in(leniency.press_buffer), std::numeric_limits<std::uint8_t>::max());
    std::uint16_t waiting = 0;
    for (unsigned buttons = controls.taps | controls.waiting; buttons != 0; buttons &= buttons - 1) {
        const int button = std::countr_zero(buttons);
        const auto bit = static_cast<std::uint16_t>(1U << button);
        const int age = (controls.taps & bit) != 0 ? 1 : controls.ages[button] + 1;
        const bool waits = (pressed_ & kept_ & bit) != 0 && age < window;
        controls.ages[button] = static_cast<std::uint8_t>(waits ? age : 0);
        waiting |= waits ? bit : 0;
    }
    controls.waiting = waiting;
    controls.taps = 0;
}

}  // namespace gambol

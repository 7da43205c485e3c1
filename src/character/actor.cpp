// The calls with which modules read a character and steer its states. Its moves are in locomotion.cpp.
#include <algorithm>
#include <limits>

#include "character/tick.hpp"

namespace gambol {

Vec2 Intent::on_screen() const {
    const Vec3 ahead = direction(view_heading);
    return {dot(move, cross(ahead, unit_y)), dot(move, ahead)};
}

Vec3 Intent::view() const { return direction(view_heading) * cosine(view_pitch) + unit_y * sine(view_pitch); }

int Actor::ticks_in(double seconds) const {
    const double ticks = seconds * tick().stage_.rate + 0.5;
    return ticks > 0 ? static_cast<int>(std::min<double>(ticks, std::numeric_limits<int>::max())) : 0;
}

int Actor::state_ticks() const {
    constexpr std::uint32_t most = std::numeric_limits<int>::max() / 2;  // So that a module may add to it.
    return static_cast<int>(std::min(tick().state_.state_ticks, most));
}

Pose Actor::frame() const { return {tick().state_.placement.position, tick().state_.frame}; }
const MotorSettings& Actor::motor() const { return tick().character_.motor(); }
double Actor::height() const { return tick().character_.height(); }
void* Actor::memory_at(std::uint32_t offset) const { return tick().character_.memory.data() + offset; }

bool Actor::grounded() const { return tick().state_.placement.grounded(); }
Touch Actor::ground() const { return tick().local_touch(tick().state_.placement.footing); }
[[gnu::flatten]] Vec3 Actor::ground_normal() const {
    return tick().from_body(to_doubles(tick().state_.placement.footing.normal));
}
Vec3 Actor::platform_velocity() const { return to_doubles(tick().state_.platform_velocity); }
Vec3 Actor::body_up() const { return tick().from_body(unit_y); }

bool Actor::may_jump() const {
    const int air_ticks = tick().state_.air_ticks;
    return grounded() || (air_ticks != CharacterState::coyote_spent && leniency.coyote_time > 0 &&
                          air_ticks <= ticks_in(leniency.coyote_time));
}

bool Actor::disturbed() const { return tick().state_.writer != tick().acting_family_; }

void Actor::claim() { tick().state_.writer = tick().acting_family_; }
bool Actor::in_family() const { return tick().character_.current().place.family == tick().acting_family_; }
bool Actor::has(Powers powers) const { return ((tick().state_.granted | tick().state_.worn) & powers) != 0; }
bool Actor::bounced() const { return tick().state_.has(CharacterState::bounced); }

Touch Tick::local_touch(const FaceKey& key) const {
    Touch touch = touch_of(stage_.scene, key);
    touch.normal = from_body(touch.normal);
    return touch;
}

// ---- Roles

double Actor::run_speed() const { return tick().character_.run_speed(); }
double Actor::gravity() const { return tick().character_.gravity(); }

void Actor::begin_flight(const FlightLimits& limits) {
    flight_goes_on_ = true;
    const Program::Holder& air = tick().character_.program->air;
    tick().call(air.module->begin_flight, air.place, limits);
}

void Actor::continue_flight() {
    flight_goes_on_ = true;
    const Program& program = *tick().character_.program;
    tick().call(program.states[program.air.state].run, program.air.place);
}

void Actor::steer() {
    flight_goes_on_ = true;
    const Program::Holder& air = tick().character_.program->air;
    tick().call(air.module->steer, air.place);
}

void Actor::apply_gravity() {
    const Program::Holder& holder = tick().character_.program->gravity;
    tick().call(holder.module->apply_gravity, holder.place);
}

void Actor::apply_air_gravity() {
    const Program::Holder& air = tick().character_.program->air;
    tick().call(air.module->apply_gravity, air.place);
}

void Actor::note_rule(std::size_t part) {
    CharacterData& character = tick().character_;
    if (!character.explains) return;
    const std::vector<std::string>& names = character.program->gravity.module->parts.names;
    if (part < names.size()) character.journal->last_tick.gravity_rule = names[part];
}

// ---- States and events

Traits Actor::traits() const { return tick().character_.traits(); }
Animation Actor::animation() const { return tick().character_.current().settings->animation; }
bool Actor::in_state(StateLink state) const { return tick().state_.state == state.index; }
bool Actor::in_state(const StateSet& states) const {
    const std::uint16_t state = tick().state_.state;
    return (states.bits[state / 64] >> state % 64 & 1U) != 0;
}

bool Actor::can_enter(StateLink state) const {
    const Program& program = *tick().character_.program;
    return state.index < program.states.size() && tick().switched_on(program.states[state.index].place);
}

bool Actor::hand_over(StateLink state) { return tick().enter(state.index, Cause::handed_over); }

bool Actor::hand_over_now(StateLink state) {
    if (!hand_over(state)) return false;
    tick().run_again_ = true;
    return true;
}

void Actor::finish() { tick().fall_back(); }

void Actor::finish_now() {
    if (tick().fall_back()) tick().run_again_ = true;
}

void Actor::strike(Strikes strikes) { tick().state_.strikes |= strikes; }

void Actor::emit(std::string_view name, double value, Vec3 direction, Object object,
                 std::string_view detail) {
    const CharacterData& character = tick().character_;
    const Stage& stage = tick().stage_;
    stage.events.push_back({name,
                            character.handle,
                            stage.tick,
                            character.state.placement.position,
                            turned(character.state.frame, direction),
                            value,
                            {},
                            {},
                            object,
                            detail});
}

}  // namespace gambol

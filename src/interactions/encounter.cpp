// What a meeting can find out, and do.
#include "interactions/encounter.hpp"

namespace gambol {

using interactions::Encounter;

namespace interactions {
namespace {

/// In metres. A jump from the floor that an object stands on must not count as begun below it.
constexpr double same_floor = 0.01;

std::string_view name_of(Attack attack) {
    constexpr std::array<std::string_view, 8> names{"none",  "punch", "kick",       "kick",
                                                    "pound", "fast",  "from_above", "from_below"};
    return names[static_cast<std::size_t>(attack)];
}

Attack blow_of(const Encounter& met) {
    const Strikes struck = met.actor.struck();
    const Rules& rules = met.rules;
    if ((struck & strikes::sweep) != 0 && met.is_ahead(rules.sweep_angle)) return Attack::sweep;
    if ((struck & (strikes::kick | strikes::punch)) == 0 || !met.is_ahead(rules.strike_angle))
        return Attack::none;
    return (struck & strikes::kick) != 0 ? Attack::kick : Attack::punch;
}

Knock strength_of(const Encounter& met) {
    const VitalState& vitals = met.round.vitals;
    const bool fatal = vitals.health - vitals.hurting * (wedge_health / VitalState::quarters) < wedge_health;
    if (met.facts.value >= met.rules.hard_value || fatal) return Knock::hard;
    return met.facts.value >= met.rules.normal_value ? Knock::normal : Knock::soft;
}

}  // namespace

bool within(double first, double second, double degrees) {
    return std::abs(angle_difference(first, second)) <= degrees + sm64::degrees_in_a_step / 2;
}

bool Encounter::start(StateLink state, double value) {
    if (!actor.can_enter(state)) return false;

    round.memory.engaged = object.object;
    round.memory.value = value;
    actor.claim();
    stop();
    round.changed_state = true;
    return actor.hand_over(state);
}

bool Encounter::be_caught(StateLink state) {
    if (!can_be_caught(state)) return false;
    let_go();
    mark();
    emit(events::caught);
    return start(state);
}

void Encounter::lose_rings() {
    VitalState& vitals = round.vitals;
    if ((actor.worn() & powers::shields) != 0) return actor.wear(actor.worn() & ~powers::shields);
    const int rings = std::exchange(vitals.coins, 0);
    if (rings == 0) return vitals.die();
    emit(events::scattered, std::min<double>(rings, std::floor(rules.health->most_scattered)), {},
         actor.side_on ? actor.side_on->way : Vec3{});
}

void Encounter::take_damage() {
    VitalState& vitals = round.vitals;
    const int value = rules.health->by_rings ? 1 : facts.value;
    const int taken = actor.has(powers::metal_cap) ? 0 : value + (vitals.bare ? (value + 1) / 2 : 0);
    if (!rules.health->by_rings) {
        vitals.hurting = std::min(vitals.hurting + VitalState::quarters * taken, double{full_health});
    } else if (taken > 0) {
        lose_rings();
    }
    vitals.shield_owed = taken > 0;
    mark();
    emit(events::was_hit, facts.value);
    if (taken > 0) emit(events::hurt, taken);
    let_go();
}

void Encounter::take_blow() {
    take_damage();
    if (actor.can_enter(rules.hurt)) {
        actor.set_velocity(-direction(bearing()));
        start(rules.hurt);
        return;
    }
    double speed = facts.has(object_traits::big_knock_back) ? rules.big_knock_speed : body.speed_ahead();
    speed = std::max(speed, is(submerged) ? rules.water_knock_speed : rules.knock_speed);
    if (is(submerged))
        body.set_rise(object.pose.position.y <= 0 ? std::max(body.rise(), rules.water_knock_rise)
                                                  : std::min(body.rise(), 0.0));
    const bool backward = is_ahead(90);
    actor.set_facing(bearing() + (backward ? 0 : 180));
    set_speed(body, backward ? -speed : speed);
    round.changed_state = knock(actor, rules, strength_of(*this));
    stop();
}

void Encounter::tell_attacked(Attack attack) {
    mark();
    emit(events::attacked, 0, name_of(attack), direction(bearing()));
}

void Encounter::recoil(Attack attack) {
    if (attack == Attack::punch || attack == Attack::kick || attack == Attack::sweep)
        set_speed(body, is(airborne) ? -rules.air_recoil : -rules.ground_recoil);
}

}  // namespace interactions

double Meeting::bearing() const {
    const Vec3 way = horizontal(object.pose.position);
    return way == Vec3{} ? actor.facing() : heading(way);
}

bool Meeting::is_ahead(double degrees) const {
    return interactions::within(bearing(), actor.facing(), degrees);
}
bool Meeting::is_invulnerable() const { return Encounter::of(*this).round.invulnerable; }
bool Meeting::is_harmable() const {
    return !is_invulnerable() && !actor.has(powers::vanish_cap | powers::super) && !graze;
}

Attack Meeting::attack() const {
    const Encounter& met = Encounter::of(*this);
    if (const Attack blow = interactions::blow_of(met); blow != Attack::none) return blow;
    const double rise = actor.velocity().y;
    if (met.is(pounding) && (actor.grounded() ? actor.state_ticks() == 0 : rise < 0)) return Attack::pound;
    if (met.is(ramming) || met.is_ball()) return Attack::fast;
    if (met.is(attacking) && !met.is(striking | pounding) &&
        on_grid(length(met.body.level())) >= met.rules.fast_speed)
        return Attack::fast;

    // With a sweep, a fall that has passed through the object or landed in it still came from above.
    const Vec3 travel = met.round.travel_past(object, actor.dt());
    const double height = object.pose.position.y;
    if (met.is(submerged)) return Attack::none;
    if (met.round.vitals.flew && travel.y < 0 && -travel.y > height) return Attack::from_above;
    if (!met.is(airborne)) return Attack::none;
    if (rise < 0) return height < 0 ? Attack::from_above : Attack::none;
    return height > std::min(interactions::same_floor - travel.y, 0.0) ? Attack::from_below : Attack::none;
}

void Meeting::mark() { actor.mark(Encounter::of(*this).place_); }
void Meeting::stop() { Encounter::of(*this).round.stopped = true; }
void Meeting::let_go() { release(actor, Encounter::of(*this).rules); }

void Meeting::emit(std::string_view name, double value, std::string_view detail, Vec3 direction) {
    actor.emit(name, value, direction, object.object, detail);
}

void Meeting::collect() {
    mark();
    emit(events::collected, object.facts->value, object.type->name);
}

void Meeting::strike(Attack attack) {
    Encounter::of(*this).tell_attacked(attack);
    Encounter::of(*this).recoil(attack);
}

bool Meeting::hurt() {
    if (is_harmable()) Encounter::of(*this).take_blow();
    return is_harmable();
}

void Meeting::kill() {
    const StateLink dying = Encounter::of(*this).rules.health->dying;
    if (actor.in_state(dying)) return;
    let_go();
    Encounter::of(*this).start(dying);
}

void Meeting::heal(double wedges) {
    double& healing = Encounter::of(*this).round.vitals.healing;
    if (wedges > 0) healing = std::min(healing + VitalState::quarters * wedges, double{full_health});
}

void Meeting::add_coins(int coins) {
    const Encounter& met = Encounter::of(*this);
    std::int32_t& count = met.round.vitals.coins;
    constexpr std::int64_t most = 1'000'000'000;
    const std::int32_t before = std::exchange(
        count, static_cast<std::int32_t>(std::clamp(std::int64_t{count} + coins, std::int64_t{0}, most)));
    if (before < met.rules.star_coins && count >= met.rules.star_coins)
        emit(events::star_earned, met.body.metres(met.rules.star_height));
}

void Meeting::bounce() {
    Encounter& met = Encounter::of(*this);
    const interactions::Rules& rules = met.rules;
    const bool was_grounded = actor.grounded();
    interactions::glide_by(actor, unit_y * (object.pose.position.y + met.facts.shape.height));
    met.round.memory.sprung_from = object.object;
    const bool twirls = met.facts.has(object_traits::twirl);
    if (twirls) let_go();
    if (twirls && met.start(rules.twirl)) return emit(events::bounced, actor.velocity().y);
    if (!twirls && met.start(rules.stomp)) return;
    met.body.set_rise(twirls ? rules.twirl_speed : rules.bounce_speed);
    actor.launch(actor.velocity());
    if (was_grounded) actor.finish();
    actor.note_bounce();
    emit(events::bounced, actor.velocity().y);
}

void Meeting::push_out(double pad) {
    const Encounter& met = Encounter::of(*this);
    const Vec3 away = -horizontal(object.pose.position);
    const double distance = met.facts.shape.radius + met.reach() + pad;
    if (length(away) >= distance) return;
    const Vec3 shift = normalized(away, direction(actor.facing())) * distance - away;
    if (interactions::has_floor_at(actor, shift)) actor.shove(shift);
}

}  // namespace gambol

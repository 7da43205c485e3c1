// The `interactions` module: finds which objects the character touches, and meets them in order.
#include "interactions/encounter.hpp"
#include "math/box.hpp"
#include "math/nearest.hpp"

namespace gambol {
namespace interactions {
namespace {

/// In metres. Spans that are meant to meet exactly do so, and a place that is meant to be at the rim is
/// outside.
constexpr double rounding = 1e-9;

/// The shares of the last tick's travel between which something holds. 0 is now, and 1 a tick ago.
struct Span {
    double from = 0, to = 1;

    /// Keeps the part in which `now + change * share` is between two limits.
    void clip(double now, double change, double low, double high) {
        if (change == 0) {
            if (now < low - rounding || now > high + rounding) to = -1;
            return;
        }
        const double first = (low - rounding - now) / change, second = (high + rounding - now) / change;
        from = std::max(from, std::min(first, second));
        to = std::min(to, std::max(first, second));
    }
    bool empty() const { return from > to; }
};

/// The character's cylinder, and the way that it has come.
struct Trunk {
    double radius, height;
    Vec3 travel;
    Vec3 foot;  ///< From the feet. It stays upright, about the middle of a body that leans.

    bool meets(Vec3 base, double apart, double other_height) const {
        Span span;
        span.clip(-base.y, -travel.y, -height, other_height);
        if (span.empty()) return false;
        const Vec3 back = -horizontal(travel), axis = horizontal(base);
        return length(nearest_on_segment(back * span.from, back * span.to, axis) - axis) < apart - rounding;
    }

    /// It counts as the box round it, in the volume's own space.
    bool meets(const Pose& pose, Vec3 size) const {
        const Quat back = inverse(pose.rotation);
        const Vec3 centre = to_local(pose, unit_y * (height / 2)), change = rotate(back, -travel),
                   up = rotate(back, unit_y);
        Span span;
        for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
            const double along = std::abs(up.*axis);
            const double half =
                (size.*axis + height * along) / 2 + radius * std::sqrt(std::max(1 - along * along, 0.0));
            span.clip(centre.*axis, change.*axis, -half, half);
        }
        return !span.empty();
    }
};

struct Interactions : Rules {
    /// None for no touch, and else whether it is a graze.
    static std::optional<bool> touch(const Trunk& trunk, const ObjectView& object) {
        const ObjectFacts& facts = *object.facts;
        const Vec3 position = object.pose.position - trunk.foot;
        if (facts.box != Vec3{})
            return trunk.meets({position, object.pose.rotation}, facts.box) ? std::optional(false)
                                                                            : std::nullopt;
        const ObjectShape& shape = facts.shape;
        const Vec3 base = position - unit_y * shape.down;
        if (!trunk.meets(base, trunk.radius + shape.radius, shape.height)) return {};
        return shape.hurt_radius > 0 && !trunk.meets(base, shape.hurt_radius, shape.hurt_height);
    }

    /// True if something holds the timer of invulnerability.
    bool meet_all(Actor& actor, Round& round) const {
        const Senses body(actor);
        const double height = (actor.traits() & ducking) != 0
                                  ? std::min(body.metres(low_height), actor.height())
                                  : actor.height();
        const double radius = std::min(body.metres(reach), actor.motor().radius);
        const Vec3 foot = (actor.body_up() - unit_y) * (height / 2);
        round.stopped = (actor.traits() & intangible) != 0;
        const ObjectType* last_type = nullptr;
        bool holds = false;
        for (std::size_t place = 0; place < actor.near_object_count(); ++place) {
            const ObjectView object = actor.near_object(place);
            const ObjectType& type = *object.type;
            if (object.object == round.vitals.held) continue;
            const std::optional<bool> graze =
                touch({radius, height, round.travel_past(object, actor.dt()), foot}, object);
            if (!graze) continue;
            note_touch(round.memory, type);
            // The game takes one of a type in a tick. A sweep has only this tick for all that it has passed.
            const bool has_turn = std::exchange(last_type, &type) != &type || sweeps;
            if (!type.is_volume && (round.stopped || !has_turn || actor.is_marked(place))) continue;
            Encounter met(actor, object, *graze, place, round);
            type.meet(met);
            holds = holds || (type.holds_timer && !*graze && !round.changed_state);
        }
        return holds;
    }

    static void note_touch(interactions::Memory& kept, const ObjectType& type) {
        kept.warp_touched = kept.warp_touched || type.name == "warp" || type.name == "haunted_cage";
        kept.door_touched = kept.door_touched || type.name == "door" || type.name == "warp_door";
    }

    static void leave_triggers(Actor& actor, interactions::Memory& kept) {
        for (std::size_t slot = 0; slot < kept.triggers.size(); ++slot) {
            if (((kept.triggers_in & ~kept.triggers_seen) >> slot & 1U) != 0)
                actor.emit(events::left, 0, {}, std::exchange(kept.triggers[slot], {}));
        }
        kept.triggers_in = std::exchange(kept.triggers_seen, 0);
    }

    void lose_cap(Actor& actor, VitalState& vitals) const {
        const Senses body(actor);
        const bool due = body.count() >= cap_loss_tick && body.count() - body.pace < cap_loss_tick;
        if (!due || vitals.bare || actor.worn() != 0) return;
        vitals.bare = true;
        vitals.owns_cap = false;
        actor.emit(events::cap_lost, body.metres_a_second(cap_loss_speed), -body.ahead());
    }

    void begin_tick(Actor& actor) const {
        interactions::Memory& kept = actor.memory(memory);
        VitalState& vitals = actor.memory(health->vitals);
        const double pace = actor.dt() * sm64::rate;
        if (actor.in_state(blown)) lose_cap(actor, vitals);
        // The state that left a pole has run once for each tick since. Any later one has run less.
        if (kept.last_left && actor.state_ticks() < kept.ticks_since_left++) kept.last_left = {};
        kept.since_owl = std::min(kept.since_owl + pace, measure::ticks.highest);
        kept.warp_touched = kept.door_touched = false;

        const Object sprung_from = std::exchange(kept.sprung_from, {});
        bool holds = false;
        if (actor.near_object_count() > 0) {
            Round round{*this,
                        kept,
                        vitals,
                        vitals.shielded > 0 || (actor.traits() & invulnerable) != 0,
                        sweeps ? rotate(inverse(actor.frame().rotation), vitals.travel) : Vec3{},
                        sprung_from};
            holds = meet_all(actor, round);
        }
        if (!holds) vitals.shielded = std::max(vitals.shielded - pace, 0.0);
        if ((kept.triggers_in | kept.triggers_seen) != 0) leave_triggers(actor, kept);
        kept.warp_armed = kept.warp_armed || (!kept.warp_touched && (actor.traits() & intangible) == 0);
        kept.door_told = kept.door_told && kept.door_touched;
    }

    static void declare(Declaration<Interactions>& module) {
        using Self = Interactions;
        module.story(
            "Super Mario 64's 31 types of interaction, and the springs, rings and monitors of the Sonic "
            "games.",
            "Before a state is chosen, it finds the objects that the character's cylinder touches, and meets "
            "them in the order of their types. It reads only the running state's traits, so it serves any "
            "moveset, and a move of your own can attack.\n\n"
            "A meeting collects, attacks, hurts or pushes, or starts a state of `harm`, `pole`, `rides`, "
            "`carry`, `cannon`, `whirls` or `scenes`. Where the moveset has a state of its own for that, "
            "such as `stomp`, it is preferred. Where it has neither, no state starts.");
        module.family(family);
        module.reacts_to(object_feature);
        module.need<HealthRules>(&Self::health, health_module());
        module.share<interactions::Memory>(&Self::memory, family);
        module.before<&Self::begin_tick>();
        module.button(&Self::jump, "jump", "jump", "Fires a cannon, leaves a pole, holds an owl, and reads.");
        module.button(&Self::crouch, "crouch", "crouch",
                      "Puts down what is held, and lets go of a pole or a shell.");
        module.button(&Self::action, "action", "action", "Reads, talks, picks up and throws.");
        module.flag(&Self::sweeps, "sweeps", true,
                    "Whether all that the last tick's path touched counts. Off, only its end does, one of a "
                    "type in a tick.");
        module.flag(&Self::jump_reads, "jump_reads", true, "Whether the jump button reads and talks too.");
        module.flag(&Self::grabs_on_press, "grabs_on_press", true,
                    "Whether the action button picks up by itself, for a moveset with no punch.");
        module.property(&Self::spring_lock,
                        {"spring_lock", Unit::time, 0.25, 0, 10,
                         "How long a sideways spring keeps a Sonic moveset from steering."});
        module.flag(&Self::spring_flips, "spring_flips", false,
                    "Whether a sideways spring turns it round, whichever way it faced.");
        declare_attacks(module);
        declare_types(module);
        declare_links(module);
    }

    static void declare_attacks(Declaration<Interactions>& module) {
        using namespace measure;
        using Self = Interactions;
        declare_figures(
            module,
            {{&Self::reach, "reach", distance, 100,
              "The radius with which it touches objects, if the body is that wide."},
             {&Self::low_height, "low_height", distance, 100,
              "The height with which it does so while it ducks."},
             {&Self::fast_speed, "fast_speed", speed, 26,
              "A dive, a slide or a roll attacks at this speed or more."},
             {&Self::ground_recoil, "ground_recoil", speed, 48,
              "The speed at which a blow that lands throws it back."},
             {&Self::air_recoil, "air_recoil", speed, 16, "The same, in the air."},
             {&Self::bounce_speed, "bounce_speed", speed, 30,
              "The upward speed off an enemy, without the stomp module."},
             {&Self::twirl_speed, "twirl_speed", speed, 80,
              "That off one with the twirl trait, without a twirl."},
             {&Self::knock_speed, "knock_speed", speed, 16, "The least speed of a knock-back."},
             {&Self::big_knock_speed, "big_knock_speed", speed, 40,
              "That from an object with the big_knock_back trait."},
             {&Self::water_knock_speed, "water_knock_speed", speed, 28, "The least speed of one in water."},
             {&Self::water_knock_rise, "water_knock_rise", speed, 20,
              "Its least rise, from an object below."},
             {&Self::normal_value, "normal_value", number, 2, "Damage below this knocks back softly."},
             {&Self::hard_value, "hard_value", number, 4, "Damage of this or more knocks back hard."}});
        const auto cone = [&](double Self::*field, const char* name, double degrees, const char* meaning) {
            module.property(field, {name, Unit::angle, degrees, 0, 180, meaning});
        };
        cone(&Self::strike_angle, "strike_angle", 60, "A punch or a kick lands within this of the facing.");
        cone(&Self::sweep_angle, "sweep_angle", 90, "A sweep lands within this of the facing.");
        cone(&Self::grab_angle, "grab_angle", 60,
             "It picks up, and a grabber grabs, within this of the facing.");
        cone(&Self::tail_angle, "tail_angle", 120,
             "It takes a boss's tail if the two facings are within this.");
        cone(&Self::sign_angle, "sign_angle", 90,
             "It reads a sign from within this of its front, and facing it within this.");
    }

    static void declare_types(Declaration<Interactions>& module) {
        using namespace measure;
        using Self = Interactions;
        constexpr Measure count{Unit::none, "", 1, 0, 1e9};
        declare_figures(
            module,
            {{&Self::star_coins, "star_coins", count, 100, "The coins that earn a star. 0 earns none."},
             {&Self::star_height, "star_height", distance, 250, "How far above the feet that star appears."},
             {&Self::wing_ticks, "wing_ticks", ticks, 1800, "How long the wing cap lasts."},
             {&Self::metal_ticks, "metal_ticks", ticks, 600, "How long the metal cap lasts."},
             {&Self::vanish_ticks, "vanish_ticks", ticks, 600, "How long the vanish cap lasts."},
             {&Self::shoes_ticks, "shoes_ticks", ticks, 600, "How long speed shoes last."},
             {&Self::boss_rebound, "boss_rebound", share, 1,
              "The share of its speed with which a ball comes back off a boss."},
             {&Self::hiss_depth, "hiss_depth", distance, 50,
              "Nothing burns with its feet deeper in water than this."},
             {&Self::owl_ticks, "owl_ticks", ticks, 30,
              "How long after letting go of an owl it cannot catch one."},
             {&Self::gust_speed, "gust_speed", speed, 24,
              "The speed that a strong wind gives, without a blown state."},
             {&Self::gust_rise, "gust_rise", speed, 12, "The rise that it gives."},
             {&Self::cap_loss_tick, "cap_loss_tick", ticks, 20,
              "The tick of being blown on which an ordinary cap flies off."},
             {&Self::cap_loss_speed, "cap_loss_speed", speed, 50, "The speed at which it does."},
             {&Self::bully_speed, "bully_speed", number, 3392,
              "An attacked bully leaves at this, divided by its radius."},
             {&Self::bully_recoil, "bully_recoil", speed, 16,
              "The speed at which attacking one throws the character back."},
             {&Self::bully_mass, "bully_mass", divisor, 53,
              "Against a bully's radius, the character weighs this much."},
             {&Self::bully_shield, "bully_shield", ticks, 2,
              "How long a bully's shove makes it invulnerable."}});
    }

    static void declare_links(Declaration<Interactions>& module) {
        using Self = Interactions;
        using Named = std::initializer_list<std::pair<StateLink Self::*, const char*>>;
        for (const auto& [link, state] : Named{{&Self::pole_grab, "pole_grab"},
                                               {&Self::tornado, "tornado"},
                                               {&Self::whirlpool, "whirlpool"},
                                               {&Self::in_cannon, "in_cannon"},
                                               {&Self::riding_shell, "riding_shell"},
                                               {&Self::riding_owl, "riding_owl"},
                                               {&Self::grabbed, "grabbed"},
                                               {&Self::lifting, "lifting"},
                                               {&Self::knocked_back, "knocked_back"},
                                               {&Self::burning_jump, "burning_jump"},
                                               {&Self::burning_fall, "burning_fall"},
                                               {&Self::shocked, "shocked"},
                                               {&Self::star_dance, "star_dance"},
                                               {&Self::cage_jump, "cage_jump"},
                                               {&Self::warping, "warping"},

                                               {&Self::opening_door, "opening_door"},
                                               {&Self::reading, "reading"},
                                               {&Self::talking, "talking"},
                                               {&Self::putting_on_cap, "putting_on_cap"},
                                               {&Self::stomp, "stomp"},
                                               {&Self::pound_stomp, "pound_stomp"}})
            module.link(link, state);
        // Other movesets have a `bonk` too, which is not for blows.
        for (const auto& [link, state] : Named{{&Self::bonk, "bonk"},
                                               {&Self::knockdown, "knockdown"},
                                               {&Self::swim_knock, "swim_knock"},
                                               {&Self::swim_idle, "swim_idle"},
                                               {&Self::blown, "blown"},
                                               {&Self::twirl, "twirl"},
                                               {&Self::star_drop, "star_drop"},
                                               {&Self::cage_spin, "cage_spin"}})
            module.link(link, state, "sm64");
        module.link(&Self::hurt, "hurt", "sonic");
    }
};

}  // namespace
}  // namespace interactions

const Module& interactions_module() {
    static const Module module = make_module<interactions::Interactions>(
        "interactions", "Touches the level's objects: coins, caps, enemies, poles, signs and the rest.");
    return module;
}

}  // namespace gambol

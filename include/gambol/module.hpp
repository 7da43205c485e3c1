// Declaring a module. Yours are written against this header just as the built-in ones are:
//
//     struct Hover {
//         double lift;                        // tuning: shared, and constant during a tick
//         struct Memory { int ticks = 0; };   // optional: one for each character, in its snapshots
//
//         Answer can_start(const Actor&, const Memory&) const;
//         void run(Actor&, Memory&) const;    // a hook may leave the memory out, and may be static
//
//         static void declare(Declaration<Hover>& module) { ... }
//     };
//     moveset.add(make_module<Hover>("hover", "Hangs in the air."));
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <memory>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "gambol/actor.hpp"
#include "gambol/byte_limits.hpp"
#include "gambol/property.hpp"

namespace gambol {

/// Whether a state can start. `not_yet` keeps the press of its trigger in the buffer.
enum class Answer : std::uint8_t { no, not_yet, yes };

/// What a state looks like, for a game that has no clip of its own for it.
enum class Animation : std::uint8_t {
    idle,
    run,
    crouch,
    slide,
    rise,
    fall,
    land,
    roll,
    dive,
    hang,
    swim,
    fly,
    skid,        ///< Braking hard, before a turn.
    flip,        ///< A forward somersault.
    backflip,    ///< A backward one.
    side_flip,   ///< A cartwheel.
    spin,        ///< Turning about its own axis.
    leap,        ///< Long and low, feet first.
    wall_slide,  ///< Facing the wall.
    pound,       ///< Curls up in the air, and drops once the progress is 1.
    toss,        ///< Throwing something.
    climb,       ///< Over a ledge.
    glide,
    dash,
    ladder,
    hurt,
    punch,
    kick,
    sweep,  ///< A kick round the floor, from a crouch.
    crawl,
    seat_slide,
    belly_slide,
    get_up,        ///< From the floor, to standing.
    knocked_down,  ///< Falls over, lies, and gets up.
    pole,          ///< Holding one, and climbing it.
    handstand,     ///< On top of a pole.
    cheer,
};

struct AnimationState;

/// A job that one module fills. Every moveset needs the first two.
enum class Role : std::uint8_t { ground_movement, air_movement, gravity };

/// The body facings that a module works with, a bit each.
using Facings = std::uint8_t;
inline constexpr Facings facing_by_states = 1, facing_by_movement = 2, facing_by_view = 4, any_facing = 7;

/// One stretch of a demonstration: this input, held for this long.
struct Cue {
    double seconds = 0;
    Vec2 move{};
    std::vector<std::string> buttons{};  ///< Names of the module's button properties, or else of buttons.
};

struct StateSettings {
    std::string name{};
    /// A state can interrupt those of its own priority or lower. The air role's is 0 and the ground's 10.
    int priority = 0;
    /// What it takes to interrupt the state once it runs, if not its own priority.
    std::optional<int> running_priority{};
    Traits traits = 0;
    Animation animation = Animation::idle;
    /// The name of one of the module's button properties. With one, the state is asked only while that
    /// button is pressed, and starting uses the press up.
    std::string trigger{};
    /// Input that reaches this state from rest on a level floor, or on a slope of `demonstration_slope`
    /// degrees that rises toward +Z.
    std::vector<Cue> demonstration{};
    double demonstration_slope = 0;
    /// The height of a broad block that the demonstration needs, with its face across +Z, 3 m ahead.
    double demonstration_wall = 0;
};

/// The tuning of another module: see Declaration::need.
template <class Tuning>
class Needed {
public:
    const Tuning& operator*() const {
        return *reinterpret_cast<const Tuning*>(reinterpret_cast<const std::byte*>(this) + distance_);
    }
    const Tuning* operator->() const { return &**this; }

private:
    std::int32_t distance_ = 0;  ///< From here, since a character may have its own copy of the tuning.
};

/// Like parts of a module, such as rules, that a preset names and orders: see Declaration::parts.
template <class Part, std::size_t Most>
struct Parts {
    int count;
    std::array<Part, Most> items;

    const Part* begin() const { return items.data(); }
    const Part* end() const { return items.data() + count; }
};

struct ModuleDefinition;
using Module = std::shared_ptr<const ModuleDefinition>;

/// A module with its type erased: what Declaration fills in, and what a moveset reads.
struct ModuleDefinition {
    using Hook = void (*)(const void* tuning, void* memory, Actor& actor);
    using Question = Answer (*)(const void* tuning, void* memory, const Actor& actor);
    using Progress = double (*)(const void* tuning, void* memory, const AnimationState& state);
    using Figure = double (*)(const void* tuning, double scale);
    using FlightHook = void (*)(const void* tuning, void* memory, Actor& actor, const FlightLimits& limits);

    struct State {
        StateSettings settings;
        Question can_start = nullptr;  ///< Null for a state that is only handed over to.
        Hook enter = nullptr, run = nullptr, leave = nullptr;
        Progress progress = nullptr;
    };
    /// A field of the tuning: a double, a bool, an int, a Button or a StateSet, going by the property's kind.
    struct Field {
        Property property;
        std::size_t offset = 0;
    };
    struct Link {
        std::string state;
        std::size_t offset = 0;
        std::string family{};  ///< With one, a state of that name in any other does not count.
    };
    struct Need {
        Module module;
        std::size_t offset = 0;
    };
    struct PartList {
        std::vector<Field> fields;  ///< Those of the first part.
        std::size_t stride = 0, most = 0;
        std::vector<std::string> names{};
    };
    struct SharedBlock {
        std::string name;
        std::vector<std::byte> initial;
        std::size_t offset = 0;
        std::span<const std::uint8_t> limits{};
    };

    /// For the module's page in the manual.
    struct Story {
        std::string origin, workings;
    };

    std::string name, summary, family;
    Story story;
    Facings facings = any_facing;
    Features reacts_to = 0;
    bool minds_surfaces = false;
    std::vector<std::byte> tuning, memory;  ///< As they start, before properties are applied.
    std::span<const std::uint8_t> memory_limits;
    std::vector<Field> fields;
    std::vector<Link> links;
    std::vector<SharedBlock> shared;
    std::vector<Need> needs;
    PartList parts;
    Module origin;              ///< For a module that a moveset has given parts, the one that was declared.
    std::vector<State> states;  ///< A movement role falls back to the first.
    Hook before = nullptr, after = nullptr;

    std::vector<Role> roles;
    Figure run_speed = nullptr, gravity = nullptr;
    FlightHook begin_flight = nullptr;
    Hook steer = nullptr, apply_gravity = nullptr;
};

/// Whether two are one module, perhaps with different parts.
inline bool same_module(const Module& a, const Module& b) {
    return (a->origin ? a->origin : a) == (b->origin ? b->origin : b);
}

namespace detail {

/// Every tuning and memory starts at a multiple of this.
inline constexpr std::size_t block_alignment = 8;

template <class Type>
concept HasMemory = requires {
    typename Type::Memory;
};

/// A compiler refuses to read padding or pointers as bytes in a constant expression.
template <class Block>
constexpr bool read_every_byte() {
    unsigned sum = 0;
    for (const unsigned char byte : std::bit_cast<std::array<unsigned char, sizeof(Block)>>(Block{}))
        sum += byte;
    return sum != ~0U;
}

template <class Block>
concept PlainMemory = alignof(Block) <= block_alignment&& requires {
    typename std::bool_constant<read_every_byte<Block>()>;
};

template <class Block>
std::vector<std::byte> initial_bytes() {
    static_assert(std::is_trivially_copyable_v<Block> && alignof(Block) <= block_alignment);
    static const Block block{};
    std::vector<std::byte> bytes(sizeof(Block));
    std::memcpy(bytes.data(), &block, sizeof(Block));
    return bytes;
}

template <class Block>
std::vector<std::byte> initial_memory() {
    static_assert(PlainMemory<Block>,
                  "Memory is hashed and saved as bytes: it may hold no pointer and no padding");
    return initial_bytes<Block>();
}

/// Only the library's own modules have any, since a game's may keep an infinity or a hash.
template <class Block>
std::span<const std::uint8_t> memory_limits() {
#ifdef GAMBOL_OWN_MODULES
    return limits_of<Block>;
#else
    return {};
#endif
}

template <auto Function, class Type, class... Arguments>
concept Takes = std::is_invocable_v<decltype(Function), Arguments...> ||
    std::is_invocable_v<decltype(Function), const Type&, Arguments...>;

/// A hook may be a base class's. Left to convert by itself, GCC warns of aliasing.
template <class Member, class Owner>
GAMBOL_INLINE const Owner* as_owner(Member Owner::* /*hook*/, const std::type_identity_t<Owner>* tuning) {
    return tuning;
}

template <auto Function, class Type, class... Arguments>
GAMBOL_INLINE auto invoke(const void* tuning, Arguments&... arguments) {
    if constexpr (std::is_member_function_pointer_v<decltype(Function)>) {
        return (as_owner(Function, static_cast<const Type*>(tuning))->*Function)(arguments...);
    } else {
        return Function(arguments...);
    }
}

/// Calls a hook, with the memory if it takes it.
template <auto Function, class Type, class Self, class... Rest>
auto call(const void* tuning, [[maybe_unused]] void* memory, Self& actor, Rest&... rest) {
    if constexpr (Takes<Function, Type, Self&, Rest&...>) {
        return invoke<Function, Type>(tuning, actor, rest...);
    } else {
        using Memory =
            std::conditional_t<std::is_const_v<Self>, const typename Type::Memory, typename Type::Memory>;
        return invoke<Function, Type>(tuning, actor, *static_cast<Memory*>(memory), rest...);
    }
}

}  // namespace detail

/// Collects what a module is. `Type` is its tuning.
template <class Type>
class Declaration {
public:
    /// Gives a state its hooks. Use it at once: the next call of state() ends its life.
    class StateHooks {
    public:
        explicit StateHooks(ModuleDefinition::State& state) : state_(&state) {}

        template <auto Function>
        StateHooks& can_start() {
            state_->can_start = &detail::call<Function, Type, const Actor>;
            return *this;
        }
        template <auto Function>
        StateHooks& enter() {
            state_->enter = hook<Function>;
            return *this;
        }
        template <auto Function>
        StateHooks& leave() {
            state_->leave = hook<Function>;
            return *this;
        }
        /// `double (const AnimationState&, const Memory&)`: how far through its clip the state is, from 0
        /// to 1. World::animation calls it, with the other figures filled in. No tick does.
        template <auto Function>
        StateHooks& progress() {
            state_->progress = &detail::call<Function, Type, const AnimationState>;
            return *this;
        }

    private:
        ModuleDefinition::State* state_;
    };

    explicit Declaration(ModuleDefinition& module) : module_(&module) {}

    void property(double Type::*field, Property property) { add(field, std::move(property)); }
    /// A number in a struct of the tuning.
    template <class Group>
    void property(Group Type::*group, double Group::*field, Property property) {
        module_->fields.push_back({std::move(property), offset_of(group) + offset_in<Group>(field)});
    }
    void flag(bool Type::*field, std::string name, bool initial, std::string meaning) {
        add(field,
            {std::move(name), Unit::none, initial ? 1.0 : 0.0, 0, 1, std::move(meaning), PropertyKind::flag});
    }
    /// The first choice is the default.
    void choice(int Type::*field, std::string name, std::vector<std::string> choices, std::string meaning) {
        const double last = static_cast<double>(choices.size()) - 1;
        add(field, {std::move(name), Unit::none, 0, 0, last, std::move(meaning), PropertyKind::choice,
                    std::move(choices)});
    }
    /// A property that names a button, so that a preset can rebind it. A new name makes a new button.
    void button(Button Type::*field, std::string name, std::string bound_to, std::string meaning) {
        add(field, {std::move(name),
                    Unit::none,
                    0,
                    0,
                    0,
                    std::move(meaning),
                    PropertyKind::button,
                    {std::move(bound_to)}});
    }

    /// A property that lists states. It may name any built-in state, even one that the moveset lacks.
    void states(StateSet Type::*field, std::string name, std::string meaning) {  // NOLINT
        add(field, {.name = std::move(name), .meaning = std::move(meaning), .kind = PropertyKind::states});
    }
    /// A property that names the module's parts. `Part::declare` gives the properties of each. A module has
    /// at most one such list, and it starts empty.
    template <class Part, std::size_t Most>
    void parts(Parts<Part, Most> Type::*field, std::string name, std::string meaning) {  // NOLINT
        add(field, {.name = std::move(name), .meaning = std::move(meaning), .kind = PropertyKind::parts});
        ModuleDefinition part;
        Declaration<Part> declaration(part);
        Part::declare(declaration);
        for (ModuleDefinition::Field& own : part.fields)
            own.offset += offset_of(field) + offset_in<Parts<Part, Most>>(&Parts<Part, Most>::items);
        module_->parts = {std::move(part.fields), sizeof(Part), Most};
    }

    /// Adding this module adds `other`, whose tuning must be a `Tuning`. Its buttons serve as triggers here.
    template <class Tuning>
    void need(Needed<Tuning> Type::*field, Module other) {
        module_->needs.push_back({std::move(other), offset_of(field)});
    }
    /// Points each link at the state of the same place in `states`, if a module of this family has one.
    /// Name the family first.
    template <std::size_t Count>
    void link_family(std::array<StateLink, Count> Type::*field,
                     const std::array<std::string_view, Count>& states) {
        for (std::size_t at = 0; at < Count; ++at)
            module_->links.push_back(
                {std::string(states[at]), offset_of(field) + at * sizeof(StateLink), module_->family});
    }
    /// Points `field` at the state of that name, if the moveset has one: of this family, if one is named.
    void link(StateLink Type::*field, std::string state, std::string family = {}) {
        module_->links.push_back({std::move(state), offset_of(field), std::move(family)});
    }
    /// Points `field` at a block of memory, the same for all modules that give this name.
    template <class Block>
    void share(Shared<Block> Type::*field, std::string name) {
        module_->shared.push_back({std::move(name), detail::initial_memory<Block>(), offset_of(field),
                                   detail::memory_limits<Block>()});
    }

    /// For its page in the manual: the game or idea that it comes from, and how it works. A build with
    /// GAMBOL_NO_STORIES leaves them out, for size.
    void story([[maybe_unused]] std::string_view origin, [[maybe_unused]] std::string_view workings) {
#ifndef GAMBOL_NO_STORIES
        module_->story = {std::string(origin), std::string(workings)};
#endif
    }
    /// Modules of one family do not disturb each other: see Actor::disturbed.
    void family(std::string name) { module_->family = std::move(name); }
    void works_with(Facings facings) { module_->facings = facings; }
    /// For a module that does nothing without one of these in the level. Its `before`, `after` and
    /// `can_start` hooks may then be skipped, at no cost to the tick.
    void reacts_to(Features features) { module_->reacts_to = features; }
    /// For a ground-movement module that reads Label::surface, so that `ice` leaves it alone.
    void minds_surfaces() { module_->minds_surfaces = true; }

    template <auto Run>
    StateHooks state(StateSettings settings) {
        return StateHooks(module_->states.emplace_back(
            ModuleDefinition::State{.settings = std::move(settings), .run = hook<Run>}));
    }

    /// Runs on every tick, before the state is chosen; or after the state has run and the motor has turned
    /// the body.
    template <auto Function>
    void before() {
        module_->before = hook<Function>;
    }
    template <auto Function>
    void after() {
        module_->after = hook<Function>;
    }

    /// `RunSpeed` is the field that holds the speed at full stick, or a function that gives it in m/s at a
    /// scale of 1.
    template <auto RunSpeed>
    void ground_movement() {
        module_->roles.push_back(Role::ground_movement);
        module_->run_speed = &figure<RunSpeed>;
    }
    /// `Gravity` gives the usual pull, in either of those ways. The hooks answer the Actor's calls of the
    /// same names, and the module's first state is what continue_flight() runs.
    template <auto Gravity, auto BeginFlight, auto Steer, auto ApplyGravity>
    void air_movement() {
        module_->roles.push_back(Role::air_movement);
        module_->gravity = &figure<Gravity>;
        module_->begin_flight = &detail::call<BeginFlight, Type, Actor, const FlightLimits>;
        module_->steer = hook<Steer>;
        module_->apply_gravity = hook<ApplyGravity>;
    }
    /// Takes vertical speed over from the air-movement module.
    template <auto ApplyGravity>
    void gravity_rules() {
        module_->roles.push_back(Role::gravity);
        module_->apply_gravity = hook<ApplyGravity>;
    }

private:
    template <auto Function>
    static constexpr ModuleDefinition::Hook hook = &detail::call<Function, Type, Actor>;

    template <auto Field>
    static double figure(const void* tuning, [[maybe_unused]] double scale) {
        if constexpr (std::is_member_function_pointer_v<decltype(Field)>) {
            return (static_cast<const Type*>(tuning)->*Field)() * scale;
        } else {
            return static_cast<const Type*>(tuning)->*Field;
        }
    }

    template <class Field>
    static std::size_t offset_of(Field Type::*field) {
        return offset_in<Type>(field);
    }

    template <class Owner, class Field>
    static std::size_t offset_in(Field Owner::*field) {
        static const Owner sample{};
        return static_cast<std::size_t>(reinterpret_cast<const char*>(&(sample.*field)) -
                                        reinterpret_cast<const char*>(&sample));
    }

    template <class Field>
    void add(Field Type::*field, Property property) {
        module_->fields.push_back({std::move(property), offset_of(field)});
    }

    ModuleDefinition* module_;
};

/// Runs `Type::declare`. The name is the module's in preset files, in snake case.
template <class Type>
Module make_module(std::string name, std::string summary) {
    auto module = std::make_shared<ModuleDefinition>();
    module->name = std::move(name);
    module->summary = std::move(summary);
    module->tuning = detail::initial_bytes<Type>();
    if constexpr (detail::HasMemory<Type>) {
        module->memory = detail::initial_memory<typename Type::Memory>();
        module->memory_limits = detail::memory_limits<typename Type::Memory>();
    }
    Declaration<Type> declaration(*module);
    Type::declare(declaration);
    return module;
}

}  // namespace gambol

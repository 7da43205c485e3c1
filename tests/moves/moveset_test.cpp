// Properties, and putting modules together.
#include <gambol/wording.hpp>
#include <limits>
#include <random>

#include "moves/rig.hpp"

namespace gambol {
namespace {

using testing::Contains;
using testing::ElementsAre;

/// The call failed, and its message holds all these pieces.
template <class Outcome>
void expect_refusal(const Outcome& outcome, std::initializer_list<std::string_view> pieces) {
    ASSERT_FALSE(outcome) << "expected a refusal that mentions " << *pieces.begin();
    for (const std::string_view piece : pieces) {
        EXPECT_THAT(outcome.error().message, testing::HasSubstr(std::string(piece)));
    }
}

// ---- Properties

TEST(Properties, TextMayNameAUnit) {
    const std::vector<std::tuple<std::string_view, std::string_view, double>> cases{
        {"vector_air.gravity", "20.5", 20.5},
        {"vector_air.gravity", " +2e1 m/s^2 ", 20},
        {"vector_air.gravity", "9.8m/s²", 9.8},
        {"vector_air.gravity", "981 cm/s2", 9.81},
        {"vector_air.gravity", "3 m / s / s", 3},
        {"motor.radius", "35 cm", 0.35},
        {"motor.height", "6 ft", 1.8288},
        {"motor.height", "2 Metres", 2},
        {"run.speed", "36 km/h", 10},
        {"jump.hold_time", "250 ms", 0.25},
        {"motor.slope_limit", "50°", 50},
        {"motor.slope_limit", "50 degrees", 50},
        {"motor.slope_limit", "1 rad", 1 / degree},
        {"run.turn_rate", "360 °/s", 360},
        {"run.turn_rate", "2 rad/s", 2 / degree},
        {"crouch.speed_share", "40%", 0.4},
        {"motor.facing", "View", 2},
        {"vector_air.symmetric_braking", "TRUE", 1},
        {"vector_air.cap_on_landing", "off", 0}};
    for (const auto& [property, text, value] : cases) {
        Moveset moveset = modern();
        EXPECT_TRUE(moveset.set(property, text)) << text;
        EXPECT_DOUBLE_EQ(*moveset.get(property), value) << text;
    }
}

TEST(Properties, ABadValueNamesTheRangeAndUnitAndChangesNothing) {
    Moveset moveset = modern();
    const std::string_view angle = "vector_air.quick_turn_angle";
    for (const char* text : {"181", "-1", "4 rad", "nan", "inf", "1e999", "3 m", "3 deg/s", "", "wide", "1,5",
                             "1 2", "+-1", "0x10"}) {
        SCOPED_TRACE(text);
        expect_refusal(moveset.set(angle, text), {angle, "0 to 180 deg"});
    }
    expect_refusal(moveset.set(angle, std::numeric_limits<double>::quiet_NaN()), {"nan", "0 to 180 deg"});
    EXPECT_LT(moveset.set(angle, "1" + std::string(1'000'000, 'x')).error().message.size(), 300);
    EXPECT_EQ(*moveset.get(angle), 135);

    expect_refusal(moveset.set("motor.facing", "north"), {"'north'", "states, movement or view"});
    expect_refusal(moveset.set("motor.facing", 0.5), {"states, movement or view"});
    expect_refusal(moveset.set("vector_air.symmetric_braking", "2"), {"true or false"});
    expect_refusal(moveset.set("jump.button", 2), {"jump.button", "name of a button"});
    expect_refusal(moveset.set("jump.button", "a b"), {"'a b'", "underscores"});
    expect_refusal(moveset.set("jump.button", "facing"), {"'facing'", "column"});
}

TEST(Properties, EveryOneReadsBackFromItsText) {
    std::mt19937 random(2);
    for (const Module& module : built_in_modules()) {
        for (const auto& [property, offset] : module->fields) {
            const std::string name = module->name + "." + property.name;
            Moveset first = with({}, module);
            Moveset second = first;
            const double share = static_cast<double>(random()) / 4294967296.0;
            if (property.kind == PropertyKind::number) {
                require(first.set(name, std::lerp(property.lowest, property.highest, share)));
            }
            require(second.set(name, *first.get_text(name) + " " + std::string(symbol(property))));
            EXPECT_EQ(*second.get(name), *first.get(name)) << name;
            EXPECT_TRUE(property.meaning.ends_with('.')) << name;
        }
    }
}

TEST(Wording, AnUnknownNameGetsTheNearestOrAll) {
    EXPECT_EQ(unknown_name("move", "Jmup", {"run", "jump"}), "unknown move 'Jmup'; did you mean jump?");
    EXPECT_EQ(unknown_name("move", "swim", {"run", "jump", "hop"}),
              "unknown move 'swim'; expected run, jump or hop");
    expect_refusal(modern().get("vector_air.cap"), {"minimum_cap, maximum_cap or cap_on_landing?"});
    expect_refusal(modern().get("vectorair.gravity"), {"did you mean vector_air?"});
    expect_refusal(modern().get("gravity"), {"module.property"});
    expect_refusal(preset("modren"), {"did you mean modern?"});
    expect_refusal(find_module("slid"), {"did you mean slide or skid?"});
}

// ---- Lists of modules

/// Stands still, in a state that starts while its button is held.
struct Posing {
    Button button;
    Shared<std::int64_t> count;

    Answer can_start(const Actor& actor) const { return actor.held(button) ? Answer::yes : Answer::no; }
    void run(Actor& actor) const { actor.emit("posed", static_cast<double>(++actor.memory(count))); }

    static void declare(Declaration<Posing>& module) {
        module.button(&Posing::button, "button", "action", "Poses.");
        module.share(&Posing::count, "poses");
        module.state<&Posing::run>({.name = "pose", .priority = 50, .trigger = "button"})
            .can_start<&Posing::can_start>();
    }
};

/// A Posing module whose state has its name, after an edit.
Module posing(const std::string& name, const std::function<void(ModuleDefinition&)>& edit = {}) {
    ModuleDefinition definition = *make_module<Posing>(name, "");
    definition.states[0].settings.name = name;
    if (edit) edit(definition);
    return std::make_shared<const ModuleDefinition>(std::move(definition));
}

TEST(Movesets, CopiesAreIndependentAndAddingAgainChangesNothing) {
    const Moveset original = modern({{"jump.height", 3}});
    Moveset copy = with(original, *find_module("jump"));
    EXPECT_EQ(*copy.get("jump.height"), 3);
    require(copy.set("jump.height", 1));
    EXPECT_EQ(*original.get("jump.height"), 3);
    EXPECT_EQ(*modern().get("jump.height"), 2.4);
}

TEST(Movesets, AListThatCannotWorkNamesBothSides) {
    expect_refusal(with(modern(), *find_module("free_fall")).check(),
                   {"free_fall", "vector_air", "air-movement"});
    expect_refusal(with(modern(), *find_module("drive")).check(), {"drive", "run", "ground-movement"});
    expect_refusal(without(modern(), "run").check(), {"ground-movement", "empty"});
    expect_refusal(without(plain(), "free_fall").check(), {"air-movement", "empty"});
    expect_refusal(swapped(plain(), "free_fall", "vector_air").check(), {"vector_air", "movement", "states"});
    expect_refusal(with(plain(), posing("fall")).check(), {"fall and free_fall", "'fall'"});
    expect_refusal(modern({{"motor.radius", 1}}).check(), {"motor.radius", "motor.height"});
    const Module wider = posing("wider", [](auto& module) { module.shared[0].initial.resize(16); });
    expect_refusal(with(with(plain(), posing("bow")), wider).check(), {"bow", "wider", "'poses'", "8", "16"});

    expect_refusal(modern().remove("motor"), {"motor"});
    expect_refusal(modern().add(posing("jump")), {"another module named jump"});
    expect_refusal(World().add_character({.moveset = without(modern(), "run")}), {"ground-movement"});
    EXPECT_EQ(without(modern(), "run").program(), nullptr);
}

TEST(Movesets, CountsAreLimited) {
    Moveset moveset = plain();
    for (int index = 0; moveset.modules().size() < most_modules; ++index) {
        require(moveset.add(posing("pose" + std::to_string(index))));
    }
    expect_refusal(moveset.add(posing("bow")), {"bow", "64"});
    for (int index = 0; index < 14; ++index) {
        ASSERT_TRUE(moveset.check());
        require(moveset.set("pose" + std::to_string(index) + ".button", "key" + std::to_string(index)));
    }
    expect_refusal(moveset.check(), {"17 buttons", "16"});

    const Module many = posing("many", [](auto& module) {
        module.states.resize(2000, module.states[0]);
        for (int index = 0; auto& state : module.states) state.settings.name += std::to_string(index++);
    });
    expect_refusal(with(plain(), many).check(), {"2005 states", "1024"});
}

TEST(Movesets, AMalformedModuleIsRefused) {
    using Edit = std::function<void(ModuleDefinition&)>;
    const auto number = [](double initial, double lowest, double highest) -> Edit {
        return [=](auto& module) {
            module.fields.push_back({{"depth", Unit::length, initial, lowest, highest}, 0});
        };
    };
    const std::vector<std::pair<Edit, std::string_view>> cases{
        {[](auto& module) { module.name = "Bow Low"; }, "'Bow Low' cannot name a module"},
        {[](auto& module) { module.states[0].settings.name = ""; }, "'' cannot name a state"},
        {[](auto& module) { module.fields[0].property.name = "a.b"; }, "'a.b' cannot name a property"},
        {[](auto& module) { module.fields.push_back(module.fields[0]); }, "'button' is declared twice"},
        {[](auto& module) { module.fields[0].property.choices = {"vx"}; }, "'vx' is a column"},
        {[](auto& module) { module.fields[0].offset = 99; }, "outside the tuning"},
        {number(5, 0, 1), "default of bow.depth: 5 m is out of range"},
        {number(0, 1, -1), "range from 1 to -1 is empty"},
        {[](auto& module) { module.states[0].settings.trigger = "buton"; }, "did you mean button?"},
        {[](auto& module) { module.states[0].can_start = nullptr; }, "can_start"},
        {[](auto& module) { module.states[0].run = nullptr; }, "hook that runs it"},
        {[](auto& module) { module.states[0].settings.demonstration = {{.seconds = 1e9}}; }, "600 s"},
        {[](auto& module) { module.facings = 0; }, "no body facing"},
        {[](auto& module) { module.roles = {Role::air_movement}; }, "all its hooks"},
        {[](auto& module) { (module = **find_module("drive")).states.clear(); }, "a state to fall back to"},
        {[](auto& module) { (module = **find_module("free_fall")).states[0].settings.traits = 0; },
         "airborne"}};
    Moveset moveset;
    for (const auto& [edit, message] : cases) expect_refusal(moveset.add(posing("bow", edit)), {message});
    expect_refusal(moveset.add(nullptr), {"null"});
    EXPECT_EQ(moveset.modules().size(), 1);
}

TEST(Movesets, TheScaleIsChecked) {
    Moveset moveset = plain();
    expect_refusal(moveset.set_scale({.rate = 0}), {"rate", "1 to 1000"});
    expect_refusal(moveset.set_scale({.length_unit = -1}), {"length_unit"});
    require(moveset.set_scale({.rate = 30, .pinned = true, .length_unit = 0.01}));
    EXPECT_EQ(moveset.scale().rate, 30);
}

TEST(Movesets, TheOrderOfAddingChangesNothing) {
    const Module bow = posing("bow");
    const Module wave = posing("wave");
    MoveRig first({.moveset = with(with(plain(), bow), wave)});
    MoveRig second({.moveset = with(with(plain(), wave), bow)});
    for (MoveRig* rig : {&first, &second}) EXPECT_EQ(rig->run(3, {.action = true}).state, "bow");
    EXPECT_EQ(first.world.hash(), second.world.hash());
}

TEST(Movesets, ButtonsAreReboundByNameAndBlocksSharedByName) {
    Moveset moveset = with(with(modern(), posing("bow")), posing("wave"));
    require(moveset.set("wave.button", "greet"));
    require(moveset.set("jump.button", "crouch"));
    EXPECT_THAT(std::vector(moveset.buttons().begin(), moveset.buttons().end()),
                ElementsAre("jump", "crouch", "action", "greet"));
    EXPECT_EQ(moveset.demonstration("jump", 60)->front().held(), Input{.crouch = true}.held());

    MoveRig rig({.moveset = moveset});
    EXPECT_EQ(rig.run(1, jumping).state, "idle");
    EXPECT_EQ(rig.run(1, {.crouch = true}).state, "jump");
    rig.land();
    Input greeting;
    greeting.hold(*moveset.button("greet"));
    EXPECT_EQ(rig.run(2, greeting).state, "wave");
    EXPECT_EQ(rig.run(3, {.action = true}).state, "bow");
    EXPECT_EQ(rig.events.back().value, 5);
}

/// Plays each state's demonstration, and expects it to reach that state.
void expect_demonstrations(const Moveset& moveset, double rate) {
    const bool jumps = moveset.get("jump.button") || moveset.get("hop.button");
    for (const Module& module : moveset.modules()) {
        if (module->reacts_to != 0) continue;  // A demonstration's scene has no zones or pads.
        for (const auto& state : module->states) {
            const std::string& name = state.settings.name;
            // Some of these take water, lava, a power or an object. Their own tests list them.
            const bool may_need_more =
                module->family == "sm64" || module->family == "sonic" || module->family == "interactions";
            if (may_need_more && state.settings.demonstration.empty()) continue;
            MoveRig rig({.moveset = moveset}, scene_for(state.settings), rate);
            for (const Input& input : *moveset.demonstration(name, rate)) rig.run(1, input);
            if (name == "fall" && !jumps) continue;
            if (name == "roll_jump" && *moveset.get("sonic_roll.air_lock") == 0) continue;
            EXPECT_THAT(rig.states, Contains(name));
        }
    }
}

TEST(Presets, EachDemonstrationReachesItsState) {
    for (const std::string_view name : built_in_presets()) {
        SCOPED_TRACE(name);
        const Moveset moveset = *preset(name);
        const Scale scale = moveset.scale();
        for (const double rate : scale.pinned ? std::vector{scale.rate} : std::vector<double>{30, 60, 240})
            expect_demonstrations(moveset, rate);
    }
    EXPECT_EQ(plain().demonstration("run", 120)->size(), 120);
    expect_refusal(plain().demonstration("rn", 60), {"did you mean run?"});
}

TEST(Presets, AnyMoveCanBeRemoved) {
    for (const Moveset& moveset : {plain(), modern()}) {
        for (const Module& module : moveset.modules().subspan(1)) {
            SCOPED_TRACE(module->name);
            const Moveset rest = without(moveset, module->name);
            const bool vital =
                !module->roles.empty() || module->name == "health" || module->name == "interactions";
            ASSERT_EQ(static_cast<bool>(rest.check()), !vital);
            if (!vital) expect_demonstrations(rest, 60);
        }
    }
}

TEST(Presets, AnyMoveCanBeBorrowed) {
    const Moveset turned_by_states = plain({{"motor.facing", MotorSettings::states}});
    for (const Moveset& moveset :
         {swapped(modern(), "vector_air", "free_fall"), swapped(modern(), "run", "drive"),
          swapped(modern(), "jump", "hop"), swapped(turned_by_states, "free_fall", "vector_air"),
          swapped(plain(), "drive", "run"), swapped(plain(), "hop", "jump"),
          with(plain(), *find_module("slide")), with(plain(), *find_module("forgiveness"))}) {
        expect_demonstrations(moveset, 60);
        MoveRig rig({.moveset = moveset});
        EXPECT_EQ(rig.run(20, {.move = {1, 0}}).facing, 90);
        EXPECT_EQ(rig.run(20, forward_jumping).facing, 0);
        EXPECT_FALSE(rig.now().grounded);
    }
}

}  // namespace
}  // namespace gambol

// Movesets, and modules of one's own.
#include <functional>

#include "gambol/gambol.hpp"
#include "yard.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;
using testing::StrEq;

template <class Info>
Info named(const std::vector<Info>& list, std::string_view name) {
    const auto found = std::ranges::find(list, name, &Info::name);
    return list.at(static_cast<std::size_t>(found - list.begin()));
}

TEST(Movesets, EveryPresetIsDescribedFromItsDeclaration) {
    const auto names = listed<const char*>(gambol_list_presets);
    ASSERT_EQ(names.size(), built_in_presets().size());
    for (const char* name : names) {
        const Yard yard(usual_world(), name);
        const Moveset native = *preset(name);
        EXPECT_EQ(listed<gambol_module_info>(gambol_moveset_modules, yard.moveset).size(),
                  native.modules().size());
        for (const auto& property : listed<gambol_property_info>(gambol_moveset_properties, yard.moveset))
            EXPECT_EQ(property.value, *native.get(property.name)) << property.name;
    }
}

TEST(Movesets, AreEditedByNumberOrText) {
    const Yard yard;
    const auto before = got<gambol_moveset>(gambol_copy_moveset, yard.moveset);
    ok(gambol_moveset_set_text(yard.moveset, "motor.height", "180 cm"));
    const auto properties = listed<gambol_property_info>(gambol_moveset_properties, yard.moveset);
    const gambol_property_info height = named(properties, "motor.height");
    EXPECT_EQ(std::tuple(height.value, height.initial, height.lowest, height.highest),
              std::tuple(1.8, 1.6, 0.1, 20));
    EXPECT_STREQ(height.symbol, "m");
    EXPECT_STREQ(named(properties, "motor.facing").choices, "states,movement,view");
    EXPECT_EQ(got<double>(gambol_moveset_get, before, "motor.height"), 1.6);
    fails(gambol_moveset_set(yard.moveset, "motor.hieght", 2), GAMBOL_INVALID, "height");

    ok(gambol_moveset_remove(yard.moveset, "drive"));
    fails(gambol_moveset_check(yard.moveset), GAMBOL_INVALID, "ground-movement");
    ok(gambol_moveset_add(yard.moveset, "drive"));
    ok(gambol_moveset_check(yard.moveset));
    ok(gambol_destroy_moveset(before));
}

/// Rises at a steady speed while its button is held, until its fuel is gone.
struct Lift {
    enum Property : std::uint8_t { speed, button, ticks, loud, side };

    static bool fires(gambol_actor actor, const double* properties, const void* memory) {
        const auto state = got<gambol_actor_state>(gambol_actor_get_state, actor);
        const bool held = (state.held >> static_cast<int>(properties[button]) & 1U) != 0;
        return held && *static_cast<const int*>(memory) < properties[ticks];
    }

    static gambol_answer can_start(void* context, gambol_actor actor, const double* properties,
                                   const void* memory) {
        if (const auto& meddle = static_cast<Lift*>(context)->when_asked) meddle(actor);
        return fires(actor, properties, memory) ? GAMBOL_ANSWER_YES : GAMBOL_ANSWER_NO;
    }

    static void enter(void* /*context*/, gambol_actor actor, const double* properties, void* /*memory*/) {
        const gambol_vec3 still{};
        ok(gambol_actor_launch(actor, &still));
        if (properties[loud] != 0)
            ok(gambol_actor_emit(actor, std::string("lit").c_str(), properties[side], nullptr));
    }

    static void run(void* context, gambol_actor actor, const double* properties, void* memory) {
        if (const auto& meddle = static_cast<Lift*>(context)->when_run) meddle(actor);
        if (!fires(actor, properties, memory))
            return ok(gambol_actor_hand_over(actor, "hang", false, nullptr));
        ++*static_cast<int*>(memory);
        const gambol_vec3 velocity{0, properties[speed], 0};
        ok(gambol_actor_set_velocity(actor, &velocity));
        EXPECT_NEAR(got<gambol_moved>(gambol_actor_move_in_air, actor).travel.y, velocity.y / 60, 1e-6);
    }

    static void hang(void* context, gambol_actor /*actor*/, const double* /*properties*/, void* /*memory*/) {
        ++*static_cast<int*>(context);
    }

    Lift() {
        states[0] = {"lift",    "button", 50,    false,   0,      GAMBOL_TRAIT_AIRBORNE, GAMBOL_ANIMATION_FLY,
                     can_start, run,      enter, nullptr, nullptr};
        states[1] = {"hang",  nullptr, 50,      false,   0,     GAMBOL_TRAIT_AIRBORNE, GAMBOL_ANIMATION_HANG,
                     nullptr, hang,    nullptr, nullptr, &hangs};
    }

    void add_to(gambol_moveset moveset) const {
        const auto module = got<gambol_module>(gambol_create_module, &settings);
        ok(gambol_moveset_add_custom(moveset, module));
        ok(gambol_destroy_module(module));
    }

    std::array<gambol_property_settings, 5> properties{{
        {"speed", "How fast it rises.", nullptr, GAMBOL_PROPERTY_NUMBER, GAMBOL_UNIT_SPEED, 6, 0, 50},
        {"button", "Fires it.", "jet", GAMBOL_PROPERTY_BUTTON, GAMBOL_UNIT_NONE, 0, 0, 0},
        {"ticks", "Its fuel.", nullptr, GAMBOL_PROPERTY_NUMBER, GAMBOL_UNIT_NONE, 30, 0, 600},
        {"loud", "Whether it is heard.", nullptr, GAMBOL_PROPERTY_FLAG, GAMBOL_UNIT_NONE, 1, 0, 0},
        {"side", "Where it is worn.", "back, left, right", GAMBOL_PROPERTY_CHOICE, GAMBOL_UNIT_NONE, 0, 0, 0},
    }};
    std::array<gambol_state_settings, 2> states{};
    gambol_module_settings settings{"lift", "Rises.",    "fall", properties.data(), 5,      states.data(),
                                    2,      sizeof(int), this,   nullptr,           nullptr};
    int hangs = 0;
    std::function<void(gambol_actor)> when_asked, when_run;
};

constexpr std::uint32_t jet = 1U << 3;

TEST(CustomModules, HavePropertiesButtonsStatesAndMemory) {
    const Lift lift;
    const Yard yard(usual_world("unreal"));
    lift.add_to(yard.moveset);
    ok(gambol_moveset_set_text(yard.moveset, "lift.speed", "400 cm/s"));
    ok(gambol_moveset_set_text(yard.moveset, "lift.side", "right"));
    EXPECT_THAT(listed<const char*>(gambol_moveset_buttons, yard.moveset),
                ElementsAre(StrEq("jump"), StrEq("crouch"), StrEq("action"), StrEq("jet")));
    EXPECT_STREQ(named(listed<gambol_state_info>(gambol_moveset_states, yard.moveset), "lift").button, "jet");

    yard.add_box({900, 900, 100}, {0, 0, -50});
    const gambol_character hero = yard.add_character();
    yard.steer(hero, {}, jet);
    EXPECT_EQ(event_named(yard.run(10), "lit").value, 2);
    const auto snapshot = listed<std::uint8_t>(gambol_save, yard.world);

    // Half a second at 4 m/s, however often the fuel is rolled back.
    for (int round = 0; round < 2; ++round) {
        ok(gambol_restore(yard.world, snapshot.data(), static_cast<std::uint32_t>(snapshot.size())));
        yard.run(30);
        EXPECT_NEAR(yard.position(hero).z, 200, 1e-3);
        EXPECT_STREQ(yard.report(hero).state, "hang");
    }
    EXPECT_EQ(lift.hangs, 2 * 9);
}

TEST(CustomModules, MistakesInAHookAreErrors) {
    Lift lift;
    const Yard yard;
    lift.add_to(yard.moveset);
    const gambol_character hero = yard.add_character();
    gambol_actor kept = 0;
    lift.when_asked = [](gambol_actor actor) {
        fails(gambol_actor_steer(actor), GAMBOL_INVALID, "only read");
    };
    lift.when_run = [&](gambol_actor actor) {
        const gambol_vec3 nowhere{infinity, 0, 0};
        fails(gambol_actor_set_velocity(actor, &nowhere), GAMBOL_INVALID, "finite");
        fails(gambol_actor_hand_over(actor, "hung", true, nullptr), GAMBOL_INVALID, "hang");
        fails(gambol_actor_consume(actor, 16), GAMBOL_INVALID, "below 16");
        fails(gambol_remove_character(yard.world, hero), GAMBOL_BUSY, "in use");
        fails(gambol_destroy_world(yard.world), GAMBOL_BUSY, "in use");
        fails(gambol_actor_steer(std::exchange(kept, actor)), GAMBOL_STALE, "actor");
        EXPECT_FALSE(got<bool>(gambol_actor_in_state, actor, "fall"));
    };
    yard.steer(hero, {}, jet);
    yard.run(2);

    // Nor can a module's hook borrow the world from the tick hook that stepped it.
    gambol_character stepped = hero;
    const gambol_tick_hook step = [](void* context, gambol_world world) {
        ok(gambol_step_alone(world, *static_cast<gambol_character*>(context)));
    };
    const gambol_tick_hooks hooks{&stepped, step, nullptr};
    ok(gambol_advance(yard.world, 1.0 / 60, &hooks, nullptr));
    EXPECT_NEAR(yard.position(hero).y, 0.4, 1e-6);
    fails(gambol_actor_steer(kept), GAMBOL_STALE, "only in its own callback");
}

TEST(CustomModules, AMalformedOneIsRefused) {
    Lift lift;
    gambol_module module = 0;
    const auto create = [&] { return gambol_create_module(&lift.settings, &module); };
    lift.states[1].run = nullptr;
    fails(create(), GAMBOL_INVALID, "state 'hang' of lift: expected a hook");
    lift.properties[0].initial = 51;
    fails(create(), GAMBOL_INVALID, "lift.speed");
    lift.properties[0].kind = GAMBOL_PROPERTY_PARTS;
    fails(create(), GAMBOL_INVALID, "gambol_property_kind");
    lift.settings.state_count = GAMBOL_MOST_CUSTOM_STATES + 1;
    fails(create(), GAMBOL_INVALID, "the limit is 16");
    EXPECT_EQ(module, 0);
}

TEST(CustomModules, SurviveAPresetsText) {
    const Lift lift;
    const Yard yard;
    const auto module = got<gambol_module>(gambol_create_module, &lift.settings);
    ok(gambol_moveset_add_custom(yard.moveset, module));
    ok(gambol_moveset_set(yard.moveset, "lift.speed", 0.1 + 0.2));
    const std::vector<char> text = listed<char>(gambol_moveset_text, yard.moveset);
    gambol_moveset copy = 0;
    fails(gambol_load_preset_text(text.data(), nullptr, 0, &copy), GAMBOL_INVALID, "unknown module 'lift'");
    ok(gambol_load_preset_text(text.data(), &module, 1, &copy));
    EXPECT_EQ(got<double>(gambol_moveset_get, copy, "lift.speed"), 0.1 + 0.2);
    ok(gambol_destroy_moveset(copy));
    ok(gambol_destroy_module(module));
}

struct Heavy {
    static void weigh(Actor& actor) { actor.gravity_scale = 2; }
    static void declare(Declaration<Heavy>& module) { module.before<&weigh>(); }
};

TEST(CustomModules, MayBeWrittenInCpp) {
    const Yard yard;
    const Module native = make_module<Heavy>("heavy", "Falls twice as hard.");
    const auto module = got<gambol_module>(gambol_create_native_module, &native);
    ok(gambol_moveset_add_custom(yard.moveset, module));
    ok(gambol_destroy_module(module));
    const gambol_character hero = yard.add_character();
    yard.run(30);
    EXPECT_NEAR(yard.position(hero).y, -5, 1e-6);
    EXPECT_EQ(static_cast<World*>(got<void*>(gambol_native_world, yard.world))->tick(), 30);
}

}  // namespace
}  // namespace gambol

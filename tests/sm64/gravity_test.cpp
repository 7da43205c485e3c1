// Each of the game's gravity rules, and rules as data.
#include <gambol/preset_file.hpp>

#include "sm64/sm64.hpp"
#include "support/scratch.hpp"

namespace gambol {
namespace {

using testing::AllOf;
using testing::DoubleNear;
using testing::HasSubstr;

constexpr double exact = 1e-6;

/// High in the air.
class Faller : public Player {
public:
    Faller(std::string_view state, double rise, Powers powers = 0, const Moveset& moveset = sm64())
        : Player({state, {0, 50'000, 0}, {0, rise, 32}, 0, powers}, {level_floor()}, moveset) {
        require(world.explain(hero, true));
    }

    /// The upward speed after some ticks, and the rule that acted on the last.
    std::pair<double, std::string> after(int ticks, const Input& input = {}) {
        run(ticks, input);
        return {velocity().y, world.explanation(hero)->gravity_rule};
    }
};

auto rises(double speed, const char* rule) { return testing::Pair(DoubleNear(speed, exact), rule); }

void expect_pull(std::string_view state, const char* rule, double pull, double terminal, Powers powers = 0) {
    Faller faller(state, 10, powers);
    EXPECT_THAT(faller.after(1), rises(10 - pull, rule)) << state;
    EXPECT_THAT(Faller(state, 0.5 - terminal, powers).after(2), rises(-terminal, rule)) << state;
}

TEST(Sm64Gravity, FlightHasNone) {
    EXPECT_THAT(Faller("fly", 0, powers::wing_cap).after(1), rises(0, "fly"));
}

TEST(Sm64Gravity, ATwirlFallsByItsSpin) {
    Faller twirler("twirl", 3);
    EXPECT_THAT(twirler.after(1), rises(-1, "default"));
    EXPECT_THAT(twirler.after(1), rises(-5, "twirl"));
    EXPECT_THAT(twirler.after(1), rises(-5 - 4.0 * 1024 / 1536, "twirl"));
    EXPECT_THAT(twirler.after(30), rises(-75.0 * 1024 / 6144, "twirl"));
    EXPECT_THAT(twirler.after(30, jumping), rises(-75.0 * 1024 / 8192, "twirl"));
}

TEST(Sm64Gravity, ACannonShotIsLightest) { expect_pull("cannon_shot", "cannon", 1, 75); }

TEST(Sm64Gravity, ALongJumpAndASlideKickAreLightAndCannotBeCut) {
    for (const char* state : {"long_jump", "slide_kick"}) {
        expect_pull(state, "light", 2, 75);
        EXPECT_THAT(Faller(state, 30).after(1), rises(28, "light"));
    }
}

TEST(Sm64Gravity, TheSpinIntoTheCageIsLight) { expect_pull("cage_spin", "light", 2, 75); }
TEST(Sm64Gravity, ALavaBoostHasItsOwn) { expect_pull("lava_boost", "lava", 3.2, 65); }
TEST(Sm64Gravity, TheDropAfterAStarIsAsLavas) { expect_pull("star_drop", "lava", 3.2, 65); }

TEST(Sm64Gravity, ABlownBodyRegainsItsWeight) {
    Faller blown("blown", 12);
    EXPECT_THAT(blown.after(10), rises(8, "blown"));
    const double before = blown.after(30).first;
    EXPECT_THAT(blown.after(1), rises(before - 0.4 - 10 * 0.05, "blown"));
    EXPECT_THAT(blown.after(80), rises(-75, "blown"));
}

TEST(Sm64Gravity, LettingGoCutsOnlySomeJumps) {
    for (const char* state :
         {"jump", "double_jump", "steep_jump", "wall_kick", "pole_jump", "wing_jump", "butt_slide_fall"}) {
        EXPECT_THAT(Faller(state, 40).after(1), rises(10, "release")) << state;
        EXPECT_THAT(Faller(state, 40).after(1, jumping), rises(36, "default")) << state;
        EXPECT_THAT(Faller(state, 20).after(1), rises(16, "default")) << state;
    }
    for (const char* state : {"triple_jump", "backflip", "side_flip", "fall", "rollout", "water_jump"})
        EXPECT_THAT(Faller(state, 40).after(1), rises(36, "default")) << state;
}

TEST(Sm64Gravity, AMetalJumpUnderWaterIsSlow) {
    expect_pull("metal_jump", "metal", 1.6, 16, powers::metal_cap | powers::underwater);
}

TEST(Sm64Gravity, WingsFlutterTowardOneSpeedFromEitherSide) {
    EXPECT_THAT(Faller("fall", -10, powers::wing_cap).after(1, jumping), rises(-12, "flutter"));
    EXPECT_THAT(Faller("fall", -70, powers::wing_cap).after(1, jumping), rises(-68, "flutter"));
    for (const double rise : {-10, -70})
        EXPECT_THAT(Faller("fall", rise, powers::wing_cap).after(30, jumping), rises(-37.5, "flutter"));
    EXPECT_THAT(Faller("fall", 10, powers::wing_cap).after(1, jumping), rises(6, "default"));
    EXPECT_THAT(Faller("fall", -10, powers::wing_cap).after(1), rises(-14, "default"));
    EXPECT_THAT(Faller("fall", -10).after(1, jumping), rises(-14, "default"));
}

TEST(Sm64Gravity, AnyOtherFlightHasTheDefault) { expect_pull("fall", "default", 4, 75); }

// ---- Rules as data

Result<Moveset> loaded(const std::string& base, const std::string& tables) {
    const Scratch scratch;
    return load_preset(scratch.write("mine.toml", "format = 1\nextends = \"" + base + "\"\n" + tables));
}

constexpr const char* parachute = R"(
[gravity_rules]
order = ["parachute", "..."]

[gravity_rules.parachute]
button = "parachute"
button_is = "held"
below = 0
pull = 1
terminal_speed = "3 m/s"
recovery = 6
)";

Input parachuting(const Moveset& moveset) {
    Input input;
    input.hold(*moveset.button("parachute"));
    return input;
}

TEST(GravityRules, AFigureCanBeChanged) {
    const Moveset moveset = *loaded("sm64", "[gravity_rules.light]\npull = 0.5");
    EXPECT_THAT(Faller("long_jump", 30, 0, moveset).after(2), rises(29, "light"));
    EXPECT_THAT(Faller("fall", 30, 0, moveset).after(2), rises(22, "default"));
}

TEST(GravityRules, TheOrderDecides) {
    EXPECT_THAT(Faller("lava_boost", -10, powers::wing_cap).after(1, jumping), rises(-13.2, "lava"));
    const Moveset moveset = *loaded("sm64", "[gravity_rules]\norder = [\"flutter\", \"...\"]");
    EXPECT_THAT(Faller("lava_boost", -10, powers::wing_cap, moveset).after(1, jumping),
                rises(-12, "flutter"));
}

TEST(GravityRules, ARuleThatIsLeftOutIsGone) {
    const Moveset moveset = *loaded("sm64", "[gravity_rules]\norder = [\"default\"]");
    EXPECT_THAT(Faller("jump", 40, 0, moveset).after(1), rises(36, "default"));
}

TEST(GravityRules, AParachuteCanBeAdded) {
    const Moveset moveset = *loaded("sm64", parachute);
    Faller faller("fall", -60, 0, moveset);
    EXPECT_THAT(faller.after(1, parachuting(moveset)), rises(-55, "parachute"));
    EXPECT_THAT(faller.after(20, parachuting(moveset)), rises(-10, "parachute"));
    EXPECT_THAT(faller.after(1), rises(-14, "default"));
}

TEST(GravityRules, TheyWorkInOtherPresetsAndLeaveTheRestToTheAirModule) {
    for (const char* base : {"modern", "odyssey", "plain"}) {
        SCOPED_TRACE(base);
        const Moveset moveset = *loaded(base, parachute);
        Faller faller("fall", 0, 0, moveset);
        const double usual = Faller("fall", 0, 0, *preset(base)).after(10).first;
        EXPECT_THAT(faller.after(10), rises(usual, ""));
        EXPECT_THAT(faller.after(60, parachuting(moveset)), rises(-10, "parachute"));
        const double height = faller.now().position.y;
        EXPECT_NEAR(faller.run(60, parachuting(moveset)).position.y, height - 3, 1e-3);
    }
}

TEST(GravityRules, ASavedPresetReadsBack) {
    const Scratch scratch;
    Moveset moveset = *loaded("sm64", parachute);
    require(moveset.set("gravity_rules.light.states", "long_jump, dive"));
    for (const char* base : {"sm64", "modern", ""}) {
        SCOPED_TRACE(base);
        const std::string text = *preset_text(moveset, base, scratch.folder() / "saved.toml");
        const Moveset read = *load_preset(scratch.write("saved.toml", text));
        EXPECT_EQ(*read.get_text("gravity_rules.order"), *moveset.get_text("gravity_rules.order"));
        EXPECT_THAT(Faller("fall", -60, 0, read).after(20, parachuting(read)), rises(-10, "parachute"));
        EXPECT_THAT(Faller("dive", 0, 0, read).after(1), rises(-2, "light"));
        EXPECT_THAT(Faller("slide_kick", 0, 0, read).after(1), rises(-4, "default"));
    }
}

std::string refusal_of(const std::string& tables) { return refusal(loaded("sm64", tables)); }

TEST(GravityRules, MistakesAreNamed) {
    EXPECT_THAT(refusal_of("[gravity_rules.ligth]\npull = 1"),
                AllOf(HasSubstr("mine.toml:"), HasSubstr("ligth"), HasSubstr("light")));
    EXPECT_THAT(refusal_of("[gravity_rules.parachute]\npull = 1"),
                AllOf(HasSubstr("parachute"), HasSubstr("order")));
    EXPECT_THAT(
        refusal_of("[gravity_rules.light]\nstates = [\"long_jmp\"]"),
        AllOf(HasSubstr("gravity_rules.light.states"), HasSubstr("long_jmp"), HasSubstr("long_jump")));
    EXPECT_THAT(refusal_of("[gravity_rules]\norder = [\"fly\", \"fly\"]"), HasSubstr("fly"));
    EXPECT_THAT(refusal_of("[gravity_rules.light]\npull = -1"), HasSubstr("out of range"));
    EXPECT_THAT(refusal_of("[gravity_rules.flutter]\npower = \"wings\""), HasSubstr("wing_cap"));
}

}  // namespace
}  // namespace gambol

// Preset files.
#include <gmock/gmock.h>

#include "files/movesets.hpp"
#include "gambol/preset_file.hpp"
#include "support/scratch.hpp"

namespace gambol {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr std::string_view on_plain = "format = 1\nextends = \"plain\"\n";

/// A second air-movement module.
struct Drift {
    double gravity;

    static void begin_flight(Actor& /*actor*/, const FlightLimits& /*limits*/) {}
    static void run(Actor& actor) { actor.move_in_air(); }
    static void rest(Actor& /*actor*/) {}

    static void declare(Declaration<Drift>& module) {
        module.property(&Drift::gravity, {"gravity", Unit::acceleration, 1, 0, 9, "The pull."});
        module.air_movement<&Drift::gravity, &begin_flight, &rest, &rest>();
        module.state<&run>({.name = "drift", .traits = airborne});
    }
};

class PresetFile : public testing::Test {
protected:
    Result<Moveset> load(std::string_view text, const PresetEdit& edit = {}) const {
        return load_preset(files.write("hero.toml", text), own, edit);
    }
    Result<Moveset> load_on_plain(std::string_view text, const PresetEdit& edit = {}) const {
        return load(std::string(on_plain).append(text), edit);
    }
    static std::string refusal(const Result<Moveset>& moveset) {
        return moveset ? "no error" : moveset.error().message;
    }

    Scratch files;
    std::vector<Module> own{make_module<Drift>("drift", "Drifts.")};
};

TEST_F(PresetFile, EachShippedFileLoadsEqualToItsBuiltIn) {
    std::size_t count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(GAMBOL_SOURCE_DIR "/presets")) {
        if (entry.path().extension() != ".toml") continue;
        SCOPED_TRACE(entry.path());
        const Moveset loaded = *load_preset(entry.path()), built_in = *preset(entry.path().stem().string());
        EXPECT_EQ(contents(loaded), contents(built_in));
        EXPECT_EQ(loaded.scale().rate, built_in.scale().rate);
        EXPECT_EQ(loaded.scale().pinned, built_in.scale().pinned);
        EXPECT_EQ(loaded.scale().length_unit, built_in.scale().length_unit);
        ++count;
    }
    EXPECT_EQ(count, built_in_presets().size());
}

TEST_F(PresetFile, TakesNumbersBooleansAndText) {
    const Moveset moveset = *load_on_plain(
        "rate = 30\npinned_rate = true\nlength_unit = \"4 cm\"\n[drive]\nspeed = \"36 km/h\"\nkeep_momentum "
        "= true\n"
        "[hop]\nspeed = 7\nbutton = \"leap\"\n[motor]\nheight = 1.2345678901234567\n");
    EXPECT_EQ(*moveset.get("drive.speed"), 10);
    EXPECT_EQ(*moveset.get("drive.keep_momentum"), 1);
    EXPECT_EQ(*moveset.get("hop.speed"), 7);
    EXPECT_EQ(*moveset.get("motor.height"), 1.2345678901234567);
    EXPECT_TRUE(moveset.button("leap"));
    EXPECT_EQ(moveset.scale().rate, 30);
    EXPECT_TRUE(moveset.scale().pinned);
    EXPECT_EQ(moveset.scale().length_unit, 0.04);
}

TEST_F(PresetFile, OpensAsWindowsSavesIt) {
    files.write("base/slow.toml", "format = 1\nextends = 'Plain'\nremove = ['Crouch']\n[drive]\nspeed = 2\n");
    const Moveset moveset = *load(
        "\xEF\xBB\xBF"
        "Format = 1\r\nExtends = 'base\\slow.toml'\r\n\r\n[Hop]\r\n\tSpeed = 3\r\n");
    EXPECT_EQ(*moveset.get("drive.speed"), 2);
    EXPECT_EQ(*moveset.get("hop.speed"), 3);
}

TEST_F(PresetFile, EachPathIsRelativeToItsOwnFileAndTheNearestValueWins) {
    files.write("a/b/far.toml", std::string(on_plain) + "[drive]\nspeed = 1\n[hop]\nspeed = 2\n");
    files.write("a/near.toml", "format = 1\nextends = \"b/far.toml\"\n[hop]\nspeed = 3\n");
    const Moveset moveset = *load("format = 1\nextends = \"a/near.toml\"\n");
    EXPECT_EQ(*moveset.get("drive.speed"), 1);
    EXPECT_EQ(*moveset.get("hop.speed"), 3);
}

TEST_F(PresetFile, RemovingComesFirstSoNamingAModuleAgainResetsIt) {
    const Moveset moveset = *load_on_plain("crouch = {}\nremove = [\"hop\", \"crouch\"]\n");
    EXPECT_FALSE(moveset.get("hop.speed"));
    EXPECT_EQ(*moveset.get("crouch.speed_share"), (*find_module("crouch"))->fields.front().property.initial);
    EXPECT_NE(*moveset.get("crouch.speed_share"), *preset("plain")->get("crouch.speed_share"));
}

TEST_F(PresetFile, IsCheckedOnlyAfterTheWholeChainAndTheEdit) {
    files.write("gap.toml", std::string(on_plain) + "remove = [\"free_fall\"]\n");
    EXPECT_EQ(*load("format = 1\nextends = \"gap.toml\"\n[drift]\ngravity = 2\n")->get("drift.gravity"), 2);
    EXPECT_THAT(refusal(load("format = 1\nextends = \"gap.toml\"\nremove = [\"hop\"]\n")),
                AllOf(HasSubstr("gap.toml:3: "), HasSubstr("air-movement")));
    EXPECT_THAT(refusal(load_on_plain("[hop]\n[drift]\n[crouch]\n")),
                AllOf(HasSubstr("hero.toml:4: "), HasSubstr("drift and free_fall")));
    EXPECT_TRUE(load_on_plain("[drift]\n", [](Moveset& moveset) { return moveset.remove("free_fall"); }));
}

TEST_F(PresetFile, RefusesWithTheLineTheCauseAndWhatIsAccepted) {
    const std::vector<std::array<std::string, 3>> cases{
        {"[drvie]\n", ":3: unknown module 'drvie'", "drive"},
        {"[drive]\n\nsped = 1\n", ":5: ", "speed"},
        {"[motor]\nheight = 99\n", ":4: motor.height", "20 m"},
        {"[motor]\nheight = nan\n", ":4: motor.height", "20 m"},
        {"[motor]\nheight = true\n", ":4: motor.height", "a number"},
        {"[motor]\nheight = \"2 s\"\n", ":4: motor.height", "cm"},
        {"[motor]\nheight = [1, 2]\n", ":4: 'motor.height'", "one value"},
        {"[motor]\nfacing = 1\n", ":4: motor.facing", "movement"},
        {"[motor]\nremove = [\"hop\"]\n", ":4: 'remove'", "above the first [module]"},
        {"[[hop]]\n", ":3: hop is a module", "[hop]"},
        {"remove = [\n\"hop\",\n\"hopp\"]\n", ":5: remove: unknown module", "expected"},
        {"remove = [1]\n", ":3: remove", "names"},
        {"remove = [\"motor\"]\n", ":3: remove", "any other"},
        {"rate = 0\n", ":3: rate", "1 to 1000"},
        {"rate = -5\n", ":3: rate", "1 to 1000"},
        {"length_unit = 0\n", ":3: length_unit", "1000 m"},
        {"pinned_rate = 2\n", ":3: pinned_rate", "true or false"},
        {"extend = \"plain\"\n", ":3: unknown key 'extend'", "extends"},
        {"[drive\n", ":3: ", "TOML"},
    };
    for (const auto& [text, place, accepted] : cases) {
        EXPECT_THAT(refusal(load_on_plain(text)), AllOf(HasSubstr("hero.toml" + place), HasSubstr(accepted)));
    }
}

TEST_F(PresetFile, SuggestsQuotesOnlyWhereTheyWouldHelp) {
    EXPECT_THAT(refusal(load_on_plain("[motor]\r\nheight = 2 m # it's tall\r\n")),
                AllOf(HasSubstr("hero.toml:4: "), HasSubstr("in quotes, as in '2 m'")));
    EXPECT_THAT(refusal(load("format = 1\nextends = modern")),
                AllOf(HasSubstr("hero.toml:2: "), HasSubstr("in quotes, as in 'modern'")));
    EXPECT_EQ(*load_on_plain("[motor]\nheight = '2 m'\n")->get("motor.height"), 2);
    for (const char* text :
         {"rate = 30\nrate = 30\n", "rate =\n", "rate = \"30\n", "remove = [hop\n", "rate\n"}) {
        EXPECT_THAT(refusal(load_on_plain(text)),
                    AllOf(HasSubstr("TOML"), testing::Not(HasSubstr("in quotes"))));
    }
}

TEST_F(PresetFile, RefusesABadStart) {
    EXPECT_THAT(refusal(load("extends = \"plain\"\n")), HasSubstr("format = 1"));
    EXPECT_THAT(refusal(load("format = 2\n")), HasSubstr("format = 1"));
    EXPECT_THAT(refusal(load("format = 1\n")), AllOf(HasSubstr("hero.toml: "), HasSubstr("ground-movement")));
    EXPECT_THAT(refusal(load("format = 1\nextends = 3\n")), HasSubstr("hero.toml:2: extends"));
    EXPECT_THAT(refusal(load("format = 1\nextends = \"plian\"\n")),
                AllOf(HasSubstr("hero.toml:2: "), HasSubstr("plain?")));
    EXPECT_THAT(refusal(load("format = 1\nextends = \"lost.toml\"\n")),
                AllOf(HasSubstr("hero.toml:2: "), HasSubstr("lost.toml")));
    EXPECT_THAT(refusal(load_preset("plian")), HasSubstr("plain?"));
}

TEST_F(PresetFile, RefusesACycleByItsChain) {
    EXPECT_THAT(refusal(load("format = 1\nextends = \"./hero.toml\"\n")), HasSubstr("cycle"));
    files.write("sub/other.toml", "format = 1\nextends = \"../hero.toml\"\n");
    EXPECT_THAT(refusal(load("format = 1\nextends = \"sub/other.toml\"\n")),
                AllOf(HasSubstr("other.toml:2: "), HasSubstr("hero.toml -> "), HasSubstr("other.toml -> ")));
}

TEST_F(PresetFile, AChainMayHave256Files) {
    const auto name = [](int link) { return std::to_string(link) + ".toml"; };
    files.write(name(1), on_plain);
    for (int link = 2; link <= 257; ++link)
        files.write(name(link), "format = 1\nextends = '" + name(link - 1) + "'");
    EXPECT_TRUE(load_preset(files.folder() / name(256)));
    EXPECT_THAT(refusal(load_preset(files.folder() / name(257))),
                AllOf(HasSubstr("257.toml -> "), HasSubstr(" -> ... -> "), HasSubstr("limit is 256")));
}

}  // namespace
}  // namespace gambol

// The pages that are generated from modules' declarations.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "gambol/description.hpp"

namespace {

namespace fs = std::filesystem;
using namespace gambol;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string text_of(const fs::path& file) {
    return (std::stringstream() << std::ifstream(file).rdbuf()).str();
}

std::string page_of(std::string_view name) { return *module_page(*find_module(name), built_in_manual()); }

struct Hover {
    double lift, time;
    Button button;
    Needed<double> dash;

    static Answer can_start(const Actor& /*actor*/) { return Answer::yes; }
    static void run(Actor& actor) { actor.finish(); }

    static void declare(Declaration<Hover>& module) {
        module.story("Helicopters.",
                     "It rises at `lift`, above `motor.height`.\n\nA `dash` ends it, but no `glide`.");
        module.property(&Hover::lift, {"lift", Unit::speed, 1.5, 0, 20, "How fast it rises."});
        module.property(&Hover::time, {.name = "time",
                                       .unit = Unit::time,
                                       .initial = 1.0 / 3,
                                       .highest = 9,
                                       .meaning = "How long it lasts.",
                                       .game_unit = {"beats", 0.5}});
        module.button(&Hover::button, "button", "rotor", "Starts it.");
        module.need(&Hover::dash, *find_module("dash"));
        module.works_with(facing_by_states | facing_by_view);
        module
            .state<&run>({.name = "hover",
                          .priority = 51,
                          .running_priority = 7,
                          .traits = airborne | hands_full,
                          .trigger = "button",
                          .demonstration = {{.seconds = 2, .move = {0, 1}, .buttons = {"button"}}}})
            .can_start<&can_start>();
        module.state<&run>({.name = "settle", .priority = 60, .running_priority = 3});
    }
};

Module hover() { return make_module<Hover>("hover", "Hangs in the air."); }

TEST(ModulePages, TellAllThatAModuleOfYourOwnDeclares) {
    const Module own = hover();
    Moveset usual = *preset("modern");
    ASSERT_TRUE(usual.add(own));
    Moveset strong = usual;
    ASSERT_TRUE(strong.set("hover.lift", "36 km/h"));
    ASSERT_TRUE(strong.set("hover.button", "jump"));
    const Manual manual{
        {own, *find_module("dash")},
        {{"usual", usual}, {"without", *preset("plain")}, {"strong", strong}, {"same", usual}}};
    EXPECT_THAT(*module_page(own, manual), testing::EndsWith(R"(
# `hover`

Hangs in the air.

| Kind | Move |
|---|---|
| Origin | Helicopters. |
| Needs | [`dash`](dash.md) |
| Priority | 3, 51 |
| Body facing | `motor.facing` must be `states` or `view` |

## How it works

It rises at `lift`, above `motor.height`.

A [`dash`](dash.md) ends it, but no `glide`.

## States

| State | Starts | Priority | Traits |
|---|---|---|---|
| `hover` | On a press of rotor | 51; 7 once it runs | airborne, hands_full |
| `settle` | When handed over to | 3 | |

| To see | From rest, hold |
|---|---|
| `hover` | stick 0,1 + rotor for 2 s |

## Presets

| Preset | Changes from the defaults |
|---|---|
| `usual`, `same` | None |
| `strong` | `lift` = 10 m/s; `button` = jump |

## Properties

Its own units: beats = 0.5 s.

| Property | Default | Range | Meaning |
|---|---|---|---|
| `lift` | 1.5 m/s | 0 to 20 | How fast it rises. |
| `time` | 0.3333 beats | 0 to 9 | How long it lasts. |
| `button` | rotor | a button's name | Starts it. |
)"));
    EXPECT_THAT(module_index(manual), HasSubstr("| [`hover`](hover.md) | Move | Hangs in the air. |\n"));
    EXPECT_THAT(*module_page(own), AllOf(Not(HasSubstr("## Presets")), Not(HasSubstr(".md"))));
}

TEST(ModulePages, DeriveEachKind) {
    EXPECT_THAT(page_of("run"), AllOf(HasSubstr("| Kind | Role: ground movement |"),
                                      HasSubstr("| `idle` | When no other runs | 10 |")));
    EXPECT_THAT(page_of("vector_air"), HasSubstr("| Kind | Role: air movement |"));
    EXPECT_THAT(page_of("forgiveness"), HasSubstr("| Kind | Modifier |"));
    EXPECT_THAT(page_of("camera"), AllOf(HasSubstr("| Kind | Settings |"), Not(HasSubstr("## States"))));
    EXPECT_THAT(page_of("glide"), AllOf(HasSubstr("| `glide` | By itself | 2 |"), HasSubstr("None has it")));
}

TEST(ModulePages, ListPartsOnce) {
    const std::string page = page_of("gravity_rules");
    EXPECT_THAT(page,
                AllOf(HasSubstr("| `cannon` in `sm64` | `states` = cannon_shot; `pull` = 1 units/tick^2;"),
                      HasSubstr("## Properties of each part"), Not(HasSubstr("cannon.pull"))));
    const Moveset sm64 = *preset("sm64");
    const auto filled = std::ranges::find(sm64.modules().begin(), sm64.modules().end(), "gravity_rules",
                                          &ModuleDefinition::name);
    EXPECT_EQ(*module_page(*filled, built_in_manual()), page);
}

TEST(ModulePages, KeepAnyTextAsText) {
    const auto odd = std::make_shared<ModuleDefinition>(*hover());
    odd->summary = "# Big <b>&amp;</b>";
    odd->family = "a`b";
    odd->story = {"a | b\nc", "- *x* _y_ snake_case\n\n\n    1. [z](w) \\ `two words` !`dash` `"};
    odd->fields[0].property.meaning = "~~no~~ $x$ |";
    Moveset moveset;
    ASSERT_TRUE(moveset.add(odd));
    const Manual manual{{odd, *find_module("dash")}, {{"my|*.toml", moveset}}};
    EXPECT_THAT(
        *module_page(odd, manual),
        AllOf(HasSubstr("\n\\# Big \\<b\\>\\&amp;\\</b\\>\n"), HasSubstr("| Origin | a \\| b c |\n"),
              HasSubstr("| Family | a\\`b |\n"), HasSubstr("\n\\- \\*x\\* \\_y\\_ snake_case\n\n1\\. "),
              HasSubstr("\\[z\\](w) \\\\ \\`two words\\` !\\`dash\\` \\`\n"),
              HasSubstr("| \\~\\~no\\~\\~ \\$x\\$ \\| |\n"), HasSubstr("| my\\|\\*.toml | None |")));
    EXPECT_THAT(module_index(manual), AllOf(HasSubstr("## The a\\`b family"), HasSubstr("| \\# Big \\<b")));
}

TEST(ModulePages, RefuseWhatAMovesetWould) {
    EXPECT_THAT(module_page(nullptr).error().message, HasSubstr("null"));
    EXPECT_THAT(module_page(make_module<Hover>("../up", "")).error().message,
                HasSubstr("cannot name a module"));
}

TEST(ModulePages, InTheManualAreUpToDate) {
    const Manual manual = built_in_manual();
    std::map<std::string, std::string> wanted{{"README.md", module_index(manual)}};
    for (const Module& module : manual.modules) wanted[module->name + ".md"] = *module_page(module, manual);

    const fs::path folder = fs::path(GAMBOL_SOURCE_DIR) / "docs/modules";
    for (const auto& [name, page] : wanted)
        EXPECT_TRUE(text_of(folder / name) == page)
            << name << " is stale; run: build/gambol describe --pages=docs/modules";
    for (const fs::path& file : fs::directory_iterator(folder))
        EXPECT_TRUE(wanted.contains(file.filename().string())) << file << " is no module's page; delete it";
}

/// Every name that a story of this module may quote, other than those of the API.
std::set<std::string> names_for(const ModuleDefinition& teller) {
    std::set<std::string> names;
    for (const Module& module : built_in_modules()) {
        names.insert(module->name);
        for (const auto& field : module->fields) names.insert(module->name + '.' + field.property.name);
    }
    for (const auto& state : teller.states) names.insert(state.settings.name);
    for (const auto* fields : {&teller.fields, &teller.parts.fields}) {
        for (const auto& field : *fields) names.insert(field.property.name);
    }
    return names;
}

TEST(ModulePages, HaveAStoryThatQuotesOnlyWhatExists) {
    std::string api;
    for (const char* header : {"controls", "event", "explanation", "launch_arc", "power", "world", "zone"})
        api += text_of(fs::path(GAMBOL_SOURCE_DIR) / "include/gambol" / (std::string(header) + ".hpp"));
    for (const Module& module : built_in_modules()) {
        const auto& [origin, workings] = module->story;
        EXPECT_FALSE(origin.empty() || workings.empty())
            << module->name << " has no story; call story() in its declare()";
        const std::set<std::string> names = names_for(*module);
        std::istringstream pieces(origin + workings);
        for (std::string name; std::getline(pieces, name, '`') && std::getline(pieces, name, '`');) {
            const std::string member = ' ' + name.substr(name.rfind(':') + 1);
            const auto declares = [&](const char* next) {
                return api.find(member + next) != std::string::npos;
            };
            EXPECT_TRUE(names.contains(name) ||
                        std::ranges::any_of(std::array{"(", " =", " {", "{", ";"}, declares))
                << module->name << " quotes " << name;
        }
    }
}

}  // namespace

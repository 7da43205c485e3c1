// Input scripts, and traces as scripts.
#include <gmock/gmock.h>

#include <cmath>
#include <random>
#include <sstream>
#include <tuple>

#include "gambol/script.hpp"
#include "gambol/trace.hpp"

namespace gambol {
namespace {

using namespace std::string_literals;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

/// With `hop` on a button of its own.
Moveset leaper() {
    Moveset moveset = *preset("plain");
    EXPECT_TRUE(moveset.set("hop.button", "leap"));
    return moveset;
}

Result<Script> read(const std::string& text) {
    std::istringstream stream(text);
    return read_script(stream, "moves.csv", leaper());
}

auto fields(const Input& input) {
    return std::tuple(input.move.x, input.move.y, input.look.x, input.look.y, input.held());
}

TEST(Script, ARowHoldsUntilTheNext) {
    const Script script = *read(
        "tick,look_y,move_z,move_x,look_x,action,crouch,jump,leap\n"
        "3,0.1,0.2,0.3,0.4,1,0,0,0\n5,0,0,0,0,0,1,0,1\n900000000000000,0,0,0,0,0,0,1,0\n");
    EXPECT_EQ(script.rows.size(), 3U);
    EXPECT_EQ(fields(script.at(2)), std::tuple(0, 0, 0, 0, 0));
    EXPECT_EQ(fields(script.at(3)), std::tuple(0.3, 0.2, 0.4, 0.1, 4));
    EXPECT_EQ(fields(script.at(4)), fields(script.at(3)));
    EXPECT_TRUE(script.at(4).action);
    EXPECT_EQ(script.at(899'999'999'999'999).held(), 2 + 8);
    EXPECT_TRUE(script.at(900'000'000'000'001).jump);
}

TEST(Script, AHeaderAloneHoldsNothing) { EXPECT_TRUE(read("tick,jump\n")->rows.empty()); }

TEST(Script, OpensAsPeopleSaveIt) {
    for (const char* text : {
             "tick,move_x,jump\n1,-0.5,0\n20,1,1\n",
             "tick,move_x,jump\n1,-0.5,0\n20,1,1",
             "\xEF\xBB\xBFtick,move_x,jump\r\n1,-0.5,0\r\n20,1,1\r\n",
             "tick,move_x,jump\r1,-0.5,0\r20,1,1\r",
             "tick;move_x;jump\n1;-0,5;0\n;;\n20;1,0;1\n;;\n",
             "sep=;\ntick;move_x;jump\n1;-0.5;0\n20;1;1\n",
             "tick;move_x;jump\n1;\xE2\x88\x92,5;0\n20;1;1\n",
             "sep=|\ntick|move_x|jump\n1|-0.5|0\n20|1|1\n",
             "tick\tmove_x\tjump\n1\t-0,5\t\n\t\t\n20\t1\t1\n",
             " Tick , Move X ,JUMP\n 1 , -0.5 , 0\n20,\t1,\t1 \n",
             "\"tick\",\"move_x\",\"jump\"\n\"1\",\"-0,5\",\"\"\n\"20\",\" 1 \",\"1\"\n",
             "Run, \"then\" jump; take 2\n\ntick,move_x,jump\n1,-0.5,0\n20,1,1\n",
             "jump;;\nSaved;2024;\ntick;move_x;jump\n1;-0,5;0\n20;1;1\n",
             "tick,move_x,jump,,\n1,-0.5,0,,,,\n20,1,1,\n",
             ",tick,move_x,jump\n,1,-0.5\n,20,1,1\n",
             "# tick,jump\ntick,move_x,jump\n  # 5\" up\n1,-0.5,0\n\"# go, now\",,\n20,1,1\n",
             "tick,move_x,jump\n1.000,-.5,0.0\n2e1,+1,1.0\n",
             "tick,move_x,jump\n1,-5E-01,FALSE\n20,1,True\n",
             "tick,move_x,jump,state,x,events,health,powers,camera_z\n1,-0.5,0,run,nan\n20,1,1,,,a+b,8,,0\n",
         }) {
        SCOPED_TRACE(text);
        const Result<Script> script = read(text);
        ASSERT_TRUE(script) << script.error().message;
        ASSERT_EQ(script->rows.size(), 2U);
        EXPECT_EQ(script->rows[0].tick, 1U);
        EXPECT_EQ(fields(script->rows[0].input), std::tuple(-0.5, 0, 0, 0, 0));
        EXPECT_EQ(script->rows[1].tick, 20U);
        EXPECT_EQ(fields(script->rows[1].input), std::tuple(1, 0, 0, 0, 1));
    }
}

TEST(Script, RefusesWithThePlaceTheCauseAndWhatIsAccepted) {
    const std::vector<std::array<std::string, 3>> cases{
        {"", "moves.csv:1: it is empty", "tick,move_x"},
        {"1,0,1\n2,0,0\n", "moves.csv:1: this row has no header", "tick,move_x"},
        {"Title\ntime,jump\n1,1\n", "moves.csv:2: the header 'time,jump' has no column named tick",
         "tick,move_x"},
        {"tick jump\n1 1\n", "moves.csv:1: the header 'tick jump'", "commas, semicolons or tabs"},
        {"tick,jmup\n", "moves.csv:1: unknown column 'jmup'", "jump"},
        {"tick,weather\n", "moves.csv:1: unknown column 'weather'", "leap"},
        {"tick,jump,Jump\n", "moves.csv:1: column jump appears twice", "once"},
        {"tick\r\n5\r\n\r\n# then\r\n4\r\n", "moves.csv:5: column tick: 4 comes after 5", "rise"},
        {"tick\r5\r5\r", "moves.csv:3: column tick: 5 comes after 5", "rise"},
        {"tick\n0\n", "moves.csv:2: column tick: '0' is out of range", "from 1"},
        {"tick\n1e300\n", "moves.csv:2: column tick: '1e300' is out of range", "1e15"},
        {"tick\n1.5\n", "moves.csv:2: column tick: '1.5' is not whole", "whole number"},
        {"tick;jump\n2.000;1\n", "moves.csv:2: column tick: '2.000' may be thousands", "no mark"},
        {"tick,jump\n\"2,000\",1\n", "moves.csv:2: column tick: '2,000' may be thousands", "no mark"},
        {"tick,jump\n,1\n", "moves.csv:2: column tick: an empty cell", "whole number"},
        {"tick,move_x\n1,nan\n", "moves.csv:2: column move_x: 'nan' is not a finite number", "-1 to 1"},
        {"tick,look_y\n1,1e999\n", "moves.csv:2: column look_y: '1e999' is not a finite number", "-1 to 1"},
        {"tick,move_x\n1,0.5m\n", "moves.csv:2: column move_x: '0.5m'", "-1 to 1"},
        {"tick,jump\n1,2\n", "moves.csv:2: column jump: '2'", "1, 0, true or false"},
        {"tick,move_x\n1,0,5\n", "moves.csv:2: column 3: '5' has no name", "decimals with a point"},
        {"tick,jump\n1,\"1\n2,0\n", "moves.csv:2: a quote", "whole cell"},
        {"tick\n1" + std::string(70'000, ','), "moves.csv:2: the row has 70001 bytes", "65536"},
        {"\xFF\xFEt\0i\0c\0k\0"s, "moves.csv", "UTF-8"},
    };
    for (const auto& [text, start, accepted] : cases) {
        const Result<Script> script = read(text);
        ASSERT_FALSE(script) << start;
        EXPECT_THAT(script.error().message, StartsWith(start));
        EXPECT_THAT(script.error().message, HasSubstr(accepted));
    }
}

TEST(Script, DamageGivesRisingFiniteRowsOrAnErrorWithItsLine) {
    std::mt19937 random(1);
    constexpr std::string_view letters = "0123456789,;\t\"\r\n#-.e \xFF";
    for (int round = 0; round < 3000; ++round) {
        std::string text = "Title\ntick,move_x,jump\n1,-0.5,0\n20,\"1\",1\n300,0.25,0\n";
        for (int slip = 0; slip < 3; ++slip) {
            const std::size_t at = random() % text.size();
            text[at] = letters[random() % letters.size()];
        }
        const Result<Script> script = read(text);
        if (!script) {
            ASSERT_THAT(script.error().message, testing::ContainsRegex("^moves.csv:[1-9]: ")) << text;
            continue;
        }
        std::uint64_t last = 0;
        for (const Script::Row& row : script->rows) {
            ASSERT_GT(row.tick, std::exchange(last, row.tick)) << text;
            ASSERT_TRUE(std::isfinite(row.input.move.x)) << text;
        }
    }
}

TEST(Trace, ReadsBackAsTheSameInput) {
    World world;
    const Character hero = *world.add_character({.moveset = leaper()});
    const TraceFormat format(leaper());
    std::string text = format.header();
    EXPECT_THAT(text, EndsWith(",look_x,look_y,leap\n"));

    std::mt19937 random(2);
    const auto axis = [&] {
        return std::ldexp(std::uniform_real_distribution(-2.0, 2.0)(random),
                          -static_cast<int>(text.size() % 40));
    };
    std::vector<Input> inputs;
    for (int tick = 0; tick < 500; ++tick) {
        inputs.push_back({.move = {axis(), axis()},
                          .look = {axis(), -0.0},
                          .buttons = static_cast<std::uint16_t>(random() % 16)});
        ASSERT_TRUE(world.set_input(hero, inputs.back()));
        world.step();
        ASSERT_TRUE(format.append_row(text, world, hero, inputs.back()));
    }
    EXPECT_THAT(text, testing::Not(HasSubstr(",-0,")));
    const Script script = *read(text);
    ASSERT_EQ(script.rows.size(), inputs.size());
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        ASSERT_EQ(fields(script.at(index + 1)), fields(inputs[index]));
    }
}

TEST(Trace, HoldsOnlyItsOwnCharactersEvents) {
    World world;
    ASSERT_TRUE(world.add_body({.mesh = *Mesh::box({20, 2, 20}), .position = {0, -1, 0}}));
    const Character idler = *world.add_character({.moveset = *preset("plain")});
    const Character jumper = *world.add_character({.moveset = *preset("plain")});
    ASSERT_TRUE(world.set_input(jumper, {.jump = true}));
    world.step();

    const TraceFormat format(*preset("plain"));
    std::string idle_row, jump_row;
    ASSERT_TRUE(format.append_row(idle_row, world, idler, {}));
    ASSERT_TRUE(format.append_row(jump_row, world, jumper, {.jump = true}));
    EXPECT_THAT(idle_row, EndsWith(",0,1,0,,0,0\n"));
    EXPECT_THAT(jump_row, EndsWith(",0,1,0,jumped,0,0\n"));
    EXPECT_FALSE(format.append_row(idle_row, world, Character{}, {}));
}

}  // namespace
}  // namespace gambol

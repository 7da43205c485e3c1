// Text that fuzzing has shown to be awkward.
#include "gambol/in_memory.hpp"
#include "support/matchers.hpp"

namespace gambol {
namespace {

TEST(Toml, ThatItsParserTakesToBeImpossibleIsRefused) {
    // The escapes are UTF-8 for a degree sign and an accented e.
    for (const std::string line : {"a = [}", "[[", "a = 1979-05-27T:00", "a = 45\xC2\xB0", "\xC3\xA9 = 1"})
        EXPECT_REFUSED(parse_preset("format = 1\n" + line + '\n'), "the preset:2: not valid TOML") << line;
}

TEST(ATopSpeed, ThatIsAllButNoneGivesNoShareOfIt) {
    const Moveset moveset = *parse_preset("format = 1\nextends = 'odyssey'\nfacing_run.speed = 5e-324\n");
    World world;
    const Character hero = *world.add_character({.moveset = moveset, .velocity = unit_x});
    EXPECT_EQ(world.animation(hero)->run_share, 0);
}

}  // namespace
}  // namespace gambol

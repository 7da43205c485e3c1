// A short and fixed round of fuzzing, which needs no libFuzzer. It shows most under the sanitizers.
#include <gtest/gtest.h>

#include "fuzz/rig/target.hpp"

namespace gambol::fuzz {
namespace {

class Fuzzing : public testing::TestWithParam<Target> {};

INSTANTIATE_TEST_SUITE_P(, Fuzzing, testing::ValuesIn(all_targets()),
                         [](const auto& test) { return std::string(test.param.name); });

TEST_P(Fuzzing, TakesEverySeedAndSurvivesItsMutants) {
    constexpr int mutants = 400;
    const Target& target = GetParam();
    const Seeds seeds = target.seeds();
    for (const std::string& seed : seeds) ASSERT_TRUE(target.run(seed)) << "seed " << &seed - seeds.data();

    Dice dice(1);
    int taken = 0;
    for (int mutant = 0; mutant < mutants; ++mutant) {
        std::string input = seeds[dice.below(seeds.size())];
        for (int change = 0; change <= mutant % 2; ++change)
            target.mutate(input, seeds[dice.below(seeds.size())], dice);
        ASSERT_NO_THROW(taken += target.run(input) ? 1 : 0)
            << "mutant " << mutant << ": " << testing::PrintToString(input);
    }
    // Both ways out of the reader were tried.
    EXPECT_GT(taken, 0);
    EXPECT_LT(taken, mutants);
}

}  // namespace
}  // namespace gambol::fuzz

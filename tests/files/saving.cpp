// Writing presets, and writing files.
#include <gmock/gmock.h>

#include "files/movesets.hpp"
#include "gambol/preset_file.hpp"
#include "gambol/write_file.hpp"
#include "support/matchers.hpp"
#include "support/scratch.hpp"

namespace gambol {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

class Saving : public testing::Test {
protected:
    fs::path at(const std::string& name) const { return files.folder() / name; }

    /// Saves it, checks that it reads back, and gives the text.
    std::string save(const Moveset& moveset, const fs::path& base, const std::string& name) const {
        std::string text = *preset_text(moveset, base, at(name));
        const Result<Moveset> loaded = load_preset(files.write(name, text));
        EXPECT_EQ(refusal(loaded), "accepted") << text;
        EXPECT_EQ(contents(loaded ? *loaded : Moveset()), contents(moveset)) << text;
        return text;
    }

    std::ptrdiff_t file_count() const { return std::distance(fs::directory_iterator(files.folder()), {}); }

    Scratch files;
    Moveset hero = *preset("plain");
};

TEST_F(Saving, APresetHoldsJustTheDifferences) {
    EXPECT_EQ(save(hero, "plain", "same.toml"), "format = 1\nextends = \"plain\"\n");

    ASSERT_ACCEPTED(hero.remove("crouch"));
    ASSERT_ACCEPTED(hero.add(*find_module("forgiveness")));
    ASSERT_ACCEPTED(hero.set("hop.speed", "36 km/h"));
    ASSERT_ACCEPTED(hero.set("hop.button", "leap"));
    ASSERT_ACCEPTED(hero.set_scale({.rate = 30, .pinned = true, .length_unit = 0.01}));
    const std::string text = save(hero, "plain", "hero.toml");
    EXPECT_THAT(text, testing::StartsWith(
                          "format = 1\nextends = \"plain\"\nremove = [\"crouch\"]\nrate = 30\n"
                          "pinned_rate = true\nlength_unit = \"0.01 m\"\n\n[forgiveness]\n\n[hop]\n"));
    EXPECT_THAT(text, testing::AllOf(HasSubstr("speed = \"10 m/s\"\n"), HasSubstr("button = \"leap\"\n")));
    EXPECT_EQ(std::ranges::count(text, '\n'), 12);
}

TEST_F(Saving, AnyMovesetReadsBackToTheSameBitsFromAnyBase) {
    Dice dice(3);
    for (int trial = 0; trial < 60; ++trial) {
        const std::string_view start = built_in_presets()[dice.below(built_in_presets().size())];
        save(edited(*preset("modern"), dice), "", "base.toml");
        const std::array<fs::path, 4> bases{"", "plain", "modern", at("base.toml")};
        save(edited(*preset(start), dice), bases[trial % bases.size()], "deep/hero.toml");
    }
}

TEST_F(Saving, TheBaseIsNamedFromWhereTheFileWillBe) {
    const std::string on_plain = "format = 1\nextends = \"plain\"\n";
    EXPECT_THAT(save(hero, files.write("lib/it's.toml", on_plain), "mine/hero.toml"),
                HasSubstr("extends = \"../lib/it's.toml\""));
    EXPECT_THAT(save(hero, files.write("modern", on_plain), "hero.toml"),
                HasSubstr("extends = \"./modern\""));
    EXPECT_REFUSED(preset_text(hero, at("gone.toml"), at("hero.toml")), "gone.toml: cannot open it");
}

TEST_F(Saving, AFileNeverExtendsItself) {
    files.write("base.toml", "format = 1\nextends = \"plain\"\n[drive]\nspeed = 9\n");
    const fs::path path = files.write("hero.toml", "format = 1\nextends = \"base.toml\"\n[hop]\nspeed = 3\n");
    EXPECT_EQ(*preset_base(path), at("base.toml"));
    EXPECT_EQ(*preset_base(at("base.toml")), "plain");
    EXPECT_EQ(*preset_base("plain"), "");

    hero = *load_preset(path);
    EXPECT_EQ(save(hero, path, "./hero.toml"),
              "format = 1\nextends = \"base.toml\"\n\n[hop]\nspeed = \"3 m/s\"\n");
    EXPECT_THAT(save(hero, path, "base.toml"), HasSubstr("extends = \"plain\""));
}

TEST_F(Saving, ALoadThatFailsListsTheFilesOfItsChain) {
    const fs::path path = files.write("hero.toml", "format = 1\nextends = \"lib/base.toml\"\n");
    files.write("lib/base.toml", "format = 1\nextends = \"gone.toml\"\n");
    std::vector<fs::path> tried;
    EXPECT_FALSE(load_preset(path, {}, {}, &tried));
    EXPECT_THAT(tried, ElementsAre(path, at("lib/base.toml"), at("lib/gone.toml")));
}

TEST_F(Saving, AFileIsReplacedWholeOrNotAtAll) {
    files.write("old.txt", "old");
    {
        FileWriter writer;
        ASSERT_ACCEPTED(writer.open(at("old.txt")));
        ASSERT_ACCEPTED(writer.write("half"));
    }
    EXPECT_EQ(files.read("old.txt"), "old");
    ASSERT_ACCEPTED(write_file(at("old.txt"), "new"));
    EXPECT_EQ(files.read("old.txt"), "new");
    EXPECT_REFUSED(write_file(at("gone/new.txt"), "new"), "gone/new.txt: No such file or directory");
    EXPECT_REFUSED(write_file(files.folder(), "new"), "cannot write");
    EXPECT_REFUSED(FileWriter().finish(), "cannot write");
    EXPECT_EQ(file_count(), 1);
}

}  // namespace
}  // namespace gambol

// Health, and the progress that a game saves.
#include <set>

#include "worlds.hpp"

namespace gambol::c {

void pair(Writer& both, gambol_vitals& plain, const Vitals& vitals) {
    both(plain.health, vitals.health);
    both(plain.coins, vitals.coins);
    both(plain.stars, vitals.stars);
    both(plain.powers, vitals.powers);
    both(plain.cap_seconds, vitals.cap_seconds);
    both(plain.dead, vitals.dead);
    both(plain.invulnerable, vitals.invulnerable);
    both(plain.bare_headed, vitals.bare_headed);
    both(plain.in_dialog, vitals.in_dialog);
    both(plain.visible, vitals.visible);
    both(plain.cap_visible, vitals.cap_visible);
    both(plain.held, vitals.held);
}

namespace {

std::vector<gambol_progress_item> items_of(const Progress& progress) {
    std::vector<gambol_progress_item> items{{GAMBOL_PROGRESS_CHECKPOINT, 0, lasting(progress.checkpoint)},
                                            {GAMBOL_PROGRESS_HEALTH, progress.health, ""},
                                            {GAMBOL_PROGRESS_COINS, progress.coins, ""},
                                            {GAMBOL_PROGRESS_STARS, progress.stars, ""}};
    for (const int key : progress.keys) items.push_back({GAMBOL_PROGRESS_KEY, key, ""});
    for (const auto& [name, enabled] : progress.modules)
        items.push_back({GAMBOL_PROGRESS_MODULE, enabled ? 1 : 0, lasting(name)});
    for (const std::string& name : progress.collected)
        items.push_back({GAMBOL_PROGRESS_COLLECTED, 0, lasting(name)});
    return items;
}

Progress progress_of(Call& call, std::span<const gambol_progress_item> items) {
    Progress progress;
    for (const auto [kind, value, text] : items) {
        const std::string name(text_of(text));
        if (kind == GAMBOL_PROGRESS_CHECKPOINT) progress.checkpoint = name;
        if (kind == GAMBOL_PROGRESS_HEALTH) progress.health = value;
        if (kind == GAMBOL_PROGRESS_COINS) progress.coins = value;
        if (kind == GAMBOL_PROGRESS_STARS) progress.stars = value;
        if (kind == GAMBOL_PROGRESS_KEY) progress.keys.push_back(value);
        if (kind == GAMBOL_PROGRESS_MODULE) progress.modules[name] = value != 0;
        if (kind == GAMBOL_PROGRESS_COLLECTED) progress.collected.push_back(name);
        if (kind < 0 || kind > GAMBOL_PROGRESS_COLLECTED)
            refuse_choice(call, {"gambol_progress_kind", GAMBOL_PROGRESS_COLLECTED}, kind);
    }
    return progress;
}

}  // namespace
}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

gambol_result gambol_get_vitals(gambol_world world, gambol_character character, gambol_vitals* vitals) {
    return ask(GAMBOL_NEEDS(vitals), world, &World::vitals, character, vitals);
}

gambol_result gambol_heal(gambol_world world, gambol_character character, double wedges) {
    return tell(GAMBOL_CALL, world, &World::heal, character, wedges);
}

gambol_result gambol_close_dialog(gambol_world world, gambol_character character) {
    return tell(GAMBOL_CALL, world, &World::close_dialog, character);
}

gambol_result gambol_respawn(gambol_world world, gambol_character character) {
    return tell(GAMBOL_CALL, world, &World::respawn, character);
}

gambol_result gambol_get_progress(gambol_world world, gambol_character character,
                                  gambol_progress_item items[], uint32_t capacity, uint32_t* count) {
    return read_world(GAMBOL_NEEDS(count), world, [&](Call& call, const World& native) {
        const Result<Progress> progress = native.progress(read<Character>(call, character));
        if (!call.accept(progress)) return;
        const std::vector<gambol_progress_item> all = items_of(*progress);
        if (call.has_room(items, capacity, count, all.size())) std::ranges::copy(all, items);
    });
}

gambol_result gambol_set_progress(gambol_world world, gambol_character character,
                                  const gambol_progress_item items[], bool unknown[], uint32_t count) {
    return change_world(GAMBOL_CALL, world, [&](Call& call, World& native) {
        const auto owner = read<Character>(call, character);
        const Progress progress = progress_of(call, call.array("items", items, count));
        if (!call) return;
        const Result<std::vector<std::string>> lacking = native.set_progress(owner, progress);
        if (!call.accept(lacking) || unknown == nullptr) return;
        const std::set<std::string, std::less<>> names(lacking->begin(), lacking->end());
        for (std::uint32_t at = 0; at < count; ++at) unknown[at] = names.contains(text_of(items[at].name));
    });
}

// The world's calls about health, and about the progress that a game saves.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "interactions/modules.hpp"
#include "world/content.hpp"

namespace gambol {
namespace {

constexpr int most_keys = 32;
constexpr double most_coins = 1e9;

Error no_vitals() { return {"the character has no health; add the health module to its moveset"}; }

/// Runs `change` on a character's vitals, if it has any and all the checks are good.
template <class Change>
Status edit_vitals(CharacterData* character, std::initializer_list<Status> checks, const Change& change) {
    return edit(character, checks, [&](CharacterData& data) -> Status {
        if (data.vitals() == nullptr) return no_vitals();
        change(data, *data.vitals());
        return {};
    });
}

/// Its own name, or else its type and the centimetre at which the level put it, which edits elsewhere leave
/// alone.
std::string stable_name(const Objects& objects, const Objects::Entry& entry, Vec3 origin) {
    if (const auto name = objects.names.find(entry.facts.name); name != objects.names.end())
        return name->second;
    const Vec3 place =
        (entry.facts.carrier == Body{} ? entry.home.position + origin : entry.home.position) * 100;
    const std::string name = fmt::format("{}@{},{},{}", objects.types[entry.facts.type].name,
                                         std::llround(place.x), std::llround(place.y), std::llround(place.z));
    return entry.facts.carrier == Body{} ? name : fmt::format("{}/{}", name, entry.facts.carrier.index);
}

}  // namespace

Result<Vitals> World::vitals(Character character) const {
    const CharacterData* data = content_->find(character);
    if (data == nullptr) return stale_character();
    if (data->vitals() == nullptr) return no_vitals();
    return vitals_of(*data->vitals(), data->state.granted | data->state.worn, data->traits());
}

Status World::heal(Character character, double wedges) {
    return edit_vitals(
        content_->find(character), {check_number("the wedges", wedges, -wedge_health, wedge_health)},
        [&](CharacterData& /*data*/, VitalState& vitals) {
            (wedges > 0 ? vitals.healing : vitals.hurting) += VitalState::quarters * std::abs(wedges);
        });
}

Status World::close_dialog(Character character) {
    return edit_vitals(content_->find(character), {},
                       [](CharacterData& /*data*/, VitalState& vitals) { vitals.in_dialog = false; });
}

Status World::respawn(Character character) {
    return edit_vitals(content_->find(character), {},
                       [&](CharacterData& data, VitalState& /*vitals*/) { content_->respawn(data); });
}

Result<Progress> World::progress(Character character) const {
    const Result<Vitals> now = vitals(character);
    if (!now) return now.error();
    const CharacterData& data = *content_->find(character);
    const Objects& objects = content_->objects;
    Progress progress{.health = now->health, .coins = now->coins, .stars = now->stars};
    for (int key = 0; key < most_keys; ++key) {
        if ((data.vitals()->keys >> key & 1U) != 0) progress.keys.push_back(key);
    }
    for (std::size_t module = 0; module < data.program->modules.size(); ++module)
        progress.modules[data.program->modules[module]->name] =
            (data.overrides.switched_off >> module & 1U) == 0;
    if (const Objects::Entry* checkpoint = objects.find(data.vitals()->checkpoint))
        progress.checkpoint = stable_name(objects, *checkpoint, content_->origin);
    objects.visit_changed([&](const Objects::Entry& entry) {
        if (entry.state.has(ObjectState::gone))
            progress.collected.push_back(stable_name(objects, entry, content_->origin));
    });
    return progress;
}

Result<std::vector<std::string>> World::set_progress(Character character, const Progress& progress) {
    Content& world = *content_;
    const auto [least_key, greatest_key] =
        progress.keys.empty() ? std::ranges::min_max_result<int>{} : std::ranges::minmax(progress.keys);
    const Status status = edit_vitals(world.find(character),
                                      {check_number("the health", progress.health, 0, full_health),
                                       check_number("the coins", progress.coins, 0, most_coins),
                                       check_number("the stars", progress.stars, 0, most_coins),
                                       check_number("a key", least_key, 0, most_keys - 1),
                                       check_number("a key", greatest_key, 0, most_keys - 1)},
                                      [&](CharacterData& /*data*/, VitalState& vitals) {
                                          vitals.health = std::max(progress.health, wedge_health - 1);
                                          vitals.healing = vitals.hurting = 0;
                                          vitals.coins = progress.coins;
                                          vitals.stars = progress.stars;
                                          vitals.keys = 0;
                                          for (const int key : progress.keys) vitals.keys |= 1U << key;
                                          vitals.checkpoint = {};
                                      });
    if (!status) return status.error();

    std::vector<std::string> unknown;
    for (const auto& [module, enabled] : progress.modules) {
        if (!enable_module(character, module, enabled)) unknown.push_back(module);
    }
    CharacterData& data = *world.find(character);
    std::multiset<std::string_view> wanted(progress.collected.begin(), progress.collected.end());
    for (const Objects::Entry& entry : world.objects.all().first(world.objects.level_count())) {
        const std::string name = stable_name(world.objects, entry, world.origin);
        const auto found = wanted.find(name);
        if (const bool gone = found != wanted.end(); gone != entry.state.has(ObjectState::gone)) {
            world.objects.edit(entry.state.handle.index, [&](ObjectState& state) {
                state = {state.handle, entry.home, {}, {}, gone ? std::uint32_t{ObjectState::gone} : 0};
            });
            if (world.scene.holds(entry.facts.body)) world.movers.set_solid(entry.facts.body.index, !gone);
        }
        if (found != wanted.end()) wanted.erase(found);
        if (name == progress.checkpoint) data.vitals()->checkpoint = entry.state.handle;
    }
    if (!progress.checkpoint.empty() && !data.vitals()->checkpoint) unknown.push_back(progress.checkpoint);
    unknown.insert(unknown.end(), wanted.begin(), wanted.end());
    return unknown;
}

}  // namespace gambol

// Switching a character's explanations on and off, and reading them.
#include "world/content.hpp"

namespace gambol {

Status World::explain(Character character, bool on) {
    CharacterData* data = content_->find(character);
    if (data == nullptr) return stale_character();
    if (on && !data->journal) data->journal = std::make_shared<Journal>();
    // The next tick drops a journal that is off, so that the last one can be read until then.
    if (data->journal) data->journal->on = on;
    data->explains = data->journal != nullptr;
    return {};
}

Result<Explanation> World::explanation(Character character) const {
    const CharacterData* data = content_->find(character);
    if (data == nullptr) return stale_character();
    if (!data->journal || data->journal->last_tick.state.empty())
        return Error{"the character's last tick was not explained; call explain() before the tick"};
    return data->journal->last_tick;
}

}  // namespace gambol

#pragma once

#include "core/Error.h"
#include "core/Text.h"

namespace ringside {

/// The `name()` of each item in a list of pointers.
template <typename Items>
QStringList namesOf(const Items& items) {
    QStringList names;
    for (const auto& item : items)
        names << item->name();
    return names;
}

/// The item called `name`, or a UsageError that starts with `refusal` (%1 is the name) and offers the others.
template <typename Items>
const auto& findNamed(const Items& items, const QString& name, const QString& refusal) {
    for (const auto& item : items) {
        if (item->name() == name)
            return *item;
    }
    throw UsageError(refusal.arg(name) + u' ' + suggestion(name, namesOf(items)).text());
}

} // namespace ringside

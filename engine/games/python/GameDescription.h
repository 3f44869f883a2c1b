#pragma once

#include "games/Game.h"

#include <QJsonObject>

namespace ringside::python {

/// Where a game's program keeps its description, so that opening a tournament runs nothing.
inline constexpr auto descriptionPath = ".ringside/game.json";

/// A keyword argument of play().
struct Parameter {
    QString name;
    /// "bool", "int", "float" or "str".
    QString type;
    QString defaultValue;

    QString settingName() const { return QString(name).replace(u'_', u'-'); }
    SettingSpec setting() const;
};

/// What resources/python/ringside_describe.py has found, and where the game came from.
struct GameDescription {
    /// Makes what it can of any object, since that may come from a file.
    explicit GameDescription(const QJsonObject& object);

    /// A shipped game's name, or else "./" and the name of its file or folder.
    QString name;
    QString title;
    QString rules;
    SeatRange seats;
    std::vector<Parameter> parameters;
    QString nameVariable;
    /// With "format" and "entry", if it gives those.
    SettingValues defaults;
    /// What it uses of the module ringside, and of anything else.
    QStringList functions;
    QStringList attributes;
};

} // namespace ringside::python

#pragma once

#include <QMenu>

namespace ringside {

/// Lets the user overrule the system's language, and remembers the choice.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* parent);
};

} // namespace ringside

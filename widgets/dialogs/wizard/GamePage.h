#pragma once

#include <QWizardPage>

namespace ringside {

struct Draft;

class GamePage : public QWizardPage {
    Q_OBJECT

public:
    explicit GamePage(Draft& draft);
};

} // namespace ringside

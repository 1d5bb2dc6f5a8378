/* The levels of the campaign, or the offer to start one. Its buttons act on the open level. */
#ifndef EDITOR_CAMPAIGN_DIALOG_H
#define EDITOR_CAMPAIGN_DIALOG_H

#include "panels/frame.h"

typedef struct CampaignDialog {
    char title[128]; /* of the campaign that is to be started */
} CampaignDialog;

void campaign_dialog(CampaignDialog *dialog, Frame *frame);

#endif

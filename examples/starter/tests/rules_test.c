/* The rules, played with no window. */
#include "rules/game.h"

#include <assert.h>
#include <marquee/tester.h>

/* One gold brick, and one to keep the level from ending. */
static const char level[] = "[level]\ngame = starter\n"
                            "[row]\nkind = gold\nat = (288, 200)\n"
                            "[row]\nat = (32, 32)\n";

static void throw_ball(Game *game, mq_vec from, mq_vec velocity)
{
    game->head.phase = MQ_PLAYING;
    game->served = true;
    game->ball = from;
    game->velocity = velocity;
}

static void gold_takes_two_hits(void)
{
    mq_scene *scene = mq_scene_open(&starter_rules, level);
    Game *game = scene->state;
    for (int hit = 1; hit <= 2; hit++) {
        throw_ball(game, (mq_vec){288, 260}, (mq_vec){0, -8});
        mq_scene_play(scene, 10, MQ_NO_CONTROLS);
        assert(game->velocity.y > 0);
        assert(scene->seen[EVENT_CRACK] == 1);
        assert(scene->seen[EVENT_BREAK] == hit - 1);
    }
    assert(game->bricks.count == 1);
    assert(game->head.score == ((const Figures *)scene->content->figures)->points);
    mq_scene_close(scene);
}

static void a_miss_costs_a_life(void)
{
    mq_scene *scene = mq_scene_open(&starter_rules, level);
    Game *game = scene->state;
    int lives = game->lives;
    throw_ball(game, (mq_vec){20, PADDLE_Y}, (mq_vec){0, 8});
    mq_scene_play(scene, 20, MQ_NO_CONTROLS);
    assert(game->lives == lives - 1);
    assert(scene->seen[EVENT_MISS] == 1);
    mq_scene_close(scene);
}

int main(void)
{
    gold_takes_two_hits();
    a_miss_costs_a_life();
    return 0;
}

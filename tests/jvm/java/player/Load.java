package player;

import player.sharing.Request;

/** One entry of a scenario's {@code load}. */
record Load(Play play, Node entry, int index) {
  void feed() throws InterruptedException {
    double gap = entry.has("rate") ? 1000 / entry.get("rate").json().getAsDouble() : 0;
    for (int arrival = 0; arrival < entry.get("count").count(1); arrival++) {
      play.waitUntil(entry.get("at").millis(0) + arrival * gap);
      Task task = task(arrival);
      if (entry.has("to")) {
        if (arrival == 0) Thread.currentThread().setName(play.nextCallerName());
        submit(task);
      } else if (!entry.has("count")) {
        // Starting a thread is what a busy machine is slowest at, so this one is the caller.
        Thread.currentThread().setName(play.nextCallerName());
        task.run();
      } else {
        Play.startThread(play.nextCallerName(), false, task::run);
      }
    }
  }

  void runOnMain() {
    try {
      play.waitUntil(entry.get("at").millis(0));
    } catch (InterruptedException unexpected) {
      throw Main.abort(unexpected);
    }
    task(0).run();
  }

  private void submit(Task task) {
    Pool pool = play.pools.get(entry.get("to").text());
    try {
      pool.accept(task, entry.get("api").text("submit"));
    } catch (RuntimeException | StackOverflowError rejection) {
      // A load's caller goes on regardless.
    }
  }

  private Task task(int arrival) {
    Key key = Key.ofArrival(play.scenario.get("seed").count(1), index, arrival);
    return new Task(play, entry.get("task").text(), key, new Request());
  }
}

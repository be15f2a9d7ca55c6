# The second call needs the first one's result. No thread waits in between.
executors:
  http: { core: 2 }
tasks:
  request:
    - supplyAsync: { task: fetchToken, to: http, as: token }
    - thenCompose: { future: token, task: callWithToken, as: profile }
    - thenAccept: { future: profile, steps: [log: "got {}"] }
  fetchToken: [block: 1s, return: token]
  callWithToken:
    - supplyAsync: { task: fetchProfile, to: http, as: response }
    - returnFuture: response
  fetchProfile: [block: 2s, return: the profile]
load:
  - { task: request }

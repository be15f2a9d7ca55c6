# Three HttpClient.send calls. One address is slow, and one fails.
executors:
  http: { core: 50, max: 200, queue: 1000, threadName: io-pool-%d, firstThreadNumber: 0 }
tasks:
  request:
    - supplyAsync: { task: fetchNews, to: http, as: news }
    - supplyAsync: { task: fetchPrices, to: http, as: prices }
    - supplyAsync: { task: fetchWeather, to: http, as: weather }
    - orTimeout: { future: news, after: 3s }
    - orTimeout: { future: prices, after: 3s }
    - orTimeout: { future: weather, after: 3s }
    - exceptionally: { future: news, task: fallback, as: safeNews }
    - exceptionally: { future: prices, task: fallback, as: safePrices }
    - exceptionally: { future: weather, task: fallback, as: safeWeather }
    - allOf: { futures: [safeNews, safePrices, safeWeather], as: all }
    - join: { future: all }
    - log: the page is ready
  fetchNews: [block: 1s, return: 200 OK]
  fetchPrices: [block: 8s, return: 200 OK]
  fetchWeather: [block: 2s, fail: Connection refused]
  fallback: [log: "using the cache after {}", return: cached]
load:
  - { task: request }

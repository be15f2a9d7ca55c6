package player.sharing;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import javax.sql.DataSource;

/** Connections that do nothing, so that the real HikariCP can lend them out. */
public final class StubDatabase {
  /** Returns once the pool is full. */
  public static HikariDataSource pool(HikariConfig config) throws InterruptedException {
    config.setDataSource(stub(DataSource.class));
    var pool = new HikariDataSource(config);
    while (pool.getHikariPoolMXBean().getIdleConnections() < pool.getMaximumPoolSize()) {
      Thread.sleep(2);
    }
    return pool;
  }

  private static <T> T stub(Class<T> type) {
    InvocationHandler answer = (self, method, arguments) -> {
      Class<?> returned = method.getReturnType();
      if (returned == Connection.class) return stub(Connection.class);
      if (returned == boolean.class) return method.getName().matches("isValid|getAutoCommit");
      return returned == int.class ? (Object) 0 : null;
    };
    ClassLoader loader = StubDatabase.class.getClassLoader();
    return type.cast(Proxy.newProxyInstance(loader, new Class<?>[] {type}, answer));
  }
}

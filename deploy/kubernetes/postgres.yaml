# One PostgreSQL, with no standby. To use your own, drop this file and change `database` in node.toml.
apiVersion: v1
kind: Service
metadata:
  name: postgres
spec:
  selector: {app: postgres}
  ports: [{port: 5432}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: postgres
spec:
  serviceName: postgres
  selector:
    matchLabels: {app: postgres}
  template:
    metadata:
      labels: {app: postgres}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      containers:
        - name: postgres
          image: postgres:15
          env:
            - {name: POSTGRES_USER, value: chalkade}
            - {name: PGDATA, value: /data/postgres}
          envFrom:
            - secretRef: {name: database}
          readinessProbe:
            exec:
              command: [pg_isready, --host=127.0.0.1, --username=chalkade]
            periodSeconds: 2
          volumeMounts:
            - {name: data, mountPath: /data}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 50Gi}
